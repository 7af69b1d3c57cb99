// Only the browser knows which time zone its owner is in.
for (const input of document.querySelectorAll("input[name=browser_time_zone]")) {
  input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
