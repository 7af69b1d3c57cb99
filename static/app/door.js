// Narrows the door list while a name is typed, without asking the server.

const search = document.getElementById("door-search");
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  // What the server was asked for may be in answers that the list does not show.
  const words = search.value === search.defaultValue ? [] : plain(search.value).split(/\s+/);
  for (const name of document.querySelectorAll(".door-name")) {
    const text = plain(name.textContent);
    name.parentElement.hidden = !words.every((word) => text.includes(word));
  }
}

search.addEventListener("input", narrow);
// A live update replaces the list.
new MutationObserver(narrow).observe(document.querySelector(".door-page"), { childList: true });
