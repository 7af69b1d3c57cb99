// An hour's translating must not be lost to a click on another language.

const texts = document.getElementById("texts");
let isUnsaved = texts?.hasAttribute("data-unsaved");

texts?.addEventListener("input", () => (isUnsaved = true));
texts?.addEventListener("submit", () => (isUnsaved = false));
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
