// Keeps what was typed on this device until it is sent. Never passwords, and files cannot be kept.

import { address, controlsIn, form, sheet, token } from "./form.js";

const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
const PLACE = `formagent:${address.pathname}`;
const UNSAVED = "[data-type^=password], [data-type=file], [data-type=hidden]";
const note = document.querySelector(".restored");

const controls = () => controlsIn(form).filter((one) => one.name && one.closest("[data-key]") && !one.closest(UNSAVED));
const isTickable = (control) => control.type === "radio" || control.type === "checkbox";
const versionOf = (text) => text.split(".")[0];
let hasTriedToSend = false;

// Where storage is blocked, the tab's history still outlasts a reload.
function read() {
  try {
    return JSON.parse(localStorage.getItem(PLACE)) ?? history.state;
  } catch {
    return history.state;
  }
}

function write(saved) {
  try {
    if (history.state) history.replaceState(null, "");
    if (saved) localStorage.setItem(PLACE, JSON.stringify(saved));
    else localStorage.removeItem(PLACE);
  } catch {
    writeToHistory(saved);
  }
}

function writeToHistory(saved) {
  try {
    history.replaceState(saved, "");
  } catch {
    // Safari limits how often. The next keystroke saves again.
  }
}

function save() {
  write({
    at: Date.now(),
    link: location.search,
    page: sheet.dataset.currentPage ?? 0,
    token: hasTriedToSend ? token.value : "",
    entries: controls().map((control) => [control.name, isTickable(control) && !control.checked ? null : control.value]),
  });
}

function restore(saved) {
  const isSameLink = saved.link === location.search;
  const fromLink = new URLSearchParams(isSameLink ? "" : location.search);
  const values = new Map();
  for (const [name, value] of saved.entries) values.set(name, [...(values.get(name) ?? []), value]);
  for (const control of controls()) {
    if (values.has(control.name) && !fromLink.has(control.name)) fill(control, values.get(control.name));
  }
  if (isSameLink) sheet.dataset.currentPage = saved.page;
  // That send may have arrived. Under its token, sending the same answers again counts once.
  hasTriedToSend = Boolean(saved.token) && versionOf(saved.token) === versionOf(token.value);
  if (hasTriedToSend) token.value = saved.token;
  note.hidden = false;
}

function fill(control, values) {
  if (isTickable(control)) control.checked = values.includes(control.value);
  else control.value = values.shift() ?? "";
}

const saved = read();
if (Date.now() - saved?.at < KEPT_FOR_MS) restore(saved);
else write(null);

// Widgets may announce changes while they start up, and an untouched form is not worth keeping.
addEventListener("DOMContentLoaded", () => {
  for (const name of ["input", "turned"]) form.addEventListener(name, save);
});
form.addEventListener("sending", () => {
  hasTriedToSend = true;
  save();
});
form.addEventListener("sent", () => {
  hasTriedToSend = false;
  note.hidden = true;
  write(null);
});
note.querySelector("button").addEventListener("click", () => {
  write(null);
  HTMLFormElement.prototype.reset.call(form); // Firefox would keep the answers across the reload.
  location.reload();
});
