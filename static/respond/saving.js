// Keeps what was typed on this device until it is sent. Never passwords, and files cannot be kept.

import { readDraft, writeDraft } from "./drafts.js";
import { showReport } from "./errors.js";
import { controlsIn, form, post, setHidden, sheet, token } from "./form.js";

const UNSAVED = "[data-type^=password], [data-type=file], [data-type=hidden]";
const note = document.querySelector(".restored");

const controls = () => controlsIn(form).filter((one) => one.name && one.closest("[data-key]") && !one.closest(UNSAVED));
const isTickable = (control) => control.type === "radio" || control.type === "checkbox";
let sentWith = "";
let hasSentSince = false;

function save() {
  writeDraft({
    link: location.search,
    page: sheet.dataset.currentPage ?? 0,
    token: sentWith,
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
  // A chosen option that is disabled would be left out of the send in silence.
  const full = form.querySelectorAll(":checked:disabled");
  for (const option of full) option.disabled = false;
  const now = new FormData(form);
  const isKept = ([name, value]) => !value || fromLink.has(name) || now.getAll(name).includes(value);
  note.firstElementChild.hidden = saved.entries.every(isKept);
  note.hidden = false;
  // That send may have arrived. If so, the next one is the same response.
  sentWith = saved.token;
  if (sentWith) setHidden("_earlier", sentWith);
  if (sentWith || full.length) post("?restored", 1).then((reply) => reply.status === 200 && !hasSentSince && showReport(reply), () => {});
}

function fill(control, values) {
  if ("fetched" in control.dataset && values[0]) control.appendChild(new Option("…", values[0])).dataset.kept = "";
  if (isTickable(control)) control.checked = values.includes(control.value);
  else control.value = values.shift() ?? "";
}

const saved = readDraft();
if (saved && note) restore(saved);

// Widgets may announce changes while they start up, and an untouched form is not worth keeping.
addEventListener("DOMContentLoaded", () => {
  for (const name of ["input", "turned"]) form.addEventListener(name, save);
});
form.addEventListener("sending", () => {
  sentWith = form.querySelector("[name=_earlier]")?.value ?? token.value;
  hasSentSince = true;
  save();
});
form.addEventListener("sent", () => {
  sentWith = "";
  if (note) note.hidden = true;
  writeDraft();
});
form.addEventListener("kept", () => writeDraft());
note?.querySelector("button").addEventListener("click", () => {
  history.replaceState(null, "");
  writeDraft();
  HTMLFormElement.prototype.reset.call(form); // Firefox would keep the answers across the reload.
  if (location.search === "?restored") location.search = "";
  else location.reload();
});
