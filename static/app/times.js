// A form with no time zone of its own shows times in the reader's, which only the browser knows.

const twoDigits = (number) => String(number).padStart(2, "0");

function localTime(moment) {
  const day = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()].map(twoDigits).join("-");
  return `${day} ${twoDigits(moment.getHours())}:${twoDigits(moment.getMinutes())}`;
}

function showLocalTimes() {
  for (const table of document.querySelectorAll("[data-local-times]")) {
    table.querySelector("[data-zone]").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone;
    for (const time of table.querySelectorAll("time")) time.textContent = localTime(new Date(time.dateTime));
  }
}

showLocalTimes();
