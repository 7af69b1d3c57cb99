// The chat beside its preview. The server sends HTML; this keeps the address, the frame and the scroll in step.

import { askToSave, followRevision, isUnsaved, seenRevision, state, unsavedPanel } from "../editor/panels.js";
import { showPreview } from "../editor/preview.js";
import { announceNews } from "./announcements.js";
import { setText } from "./composer.js";
import { isShutOut } from "./connection.js";

const NEAR_THE_END = 80;

const build = document.querySelector(".build");
const thread = document.querySelector(".thread");
const box = document.getElementById("message");
const preview = document.getElementById("preview");

// The text stays in the box until the server shows it as a run. Sent again meanwhile, it keeps its id and counts once.
let unconfirmed = null;
let following = true;
let shownName = state().name;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function clearConfirmedText() {
  if (!unconfirmed || !thread.querySelector(`[data-client-id="${unconfirmed.id}"]`)) return;
  if (box.value.startsWith(unconfirmed.text)) setText(box.value.slice(unconfirmed.text.length));
  unconfirmed = null;
  box.form.dispatchEvent(new Event("chat:sent"));
}

function markPanelsLeftBehind() {
  for (const slot of [...build.querySelectorAll(".panel-slot:not(:has(.left-behind))")].filter(isUnsaved)) {
    const notice = document.getElementById("left-behind").content.cloneNode(true);
    notice.querySelector("strong").textContent = shownName;
    slot.prepend(notice);
  }
}

function followState() {
  const { url, name, preview: source } = state();
  const hasMoved = location.pathname !== url;
  history.replaceState({ socket: thread.querySelector("[aria-busy]") && build.getAttribute("ws-connect") }, "", url);
  if (hasMoved) {
    markPanelsLeftBehind();
    box.form.dispatchEvent(new Event("chat:moved"));
  }
  shownName = name;
  if (name) document.title = `${name} · formagent`;
  if (source) showPreview(source);
  preview.hidden = !source;
  followRevision();
  if (following) thread.scrollTop = thread.scrollHeight;
}

build.addEventListener("htmx:wsConfigSend", (event) => {
  if (isShutOut()) return event.preventDefault();
  const { parameters } = event.detail;
  const typed = event.target.matches("[data-composer]");
  if (typed && unconfirmed?.text !== box.value) unconfirmed = { id: newId(), text: box.value };
  // A double click on a confirmation counts once.
  parameters.client_id = typed ? unconfirmed.id : parameters.confirm ? `confirm-${parameters.confirm}` : newId();
  parameters.planner = document.getElementById("planner")?.value ?? "";
  parameters.seen_revision = seenRevision();
  parameters.has_unsaved = Boolean(unsavedPanel());
  following = true;
});

build.addEventListener("htmx:wsAfterMessage", () => {
  clearConfirmedText();
  followState();
  announceNews();
  const refusal = document.getElementById("refusal");
  if (refusal.dataset.code !== "unsaved_changes") return;
  refusal.dataset.code = refusal.textContent = "";
  askToSave();
});

// The rows of an answer arrive after it.
thread.addEventListener("htmx:afterSwap", ({ target }) => {
  if (following && target.matches(".found")) thread.scrollTop = thread.scrollHeight;
});

// A phone's keyboard shortens the thread, and another width rewraps it. The scroll that this causes is not the reader's.
const sizeOfThread = () => `${thread.clientWidth} ${thread.clientHeight}`;
let knownSize = sizeOfThread();

new ResizeObserver(() => {
  knownSize = sizeOfThread();
  if (following) thread.scrollTop = thread.scrollHeight;
}).observe(thread);

thread.addEventListener("scroll", () => {
  if (sizeOfThread() !== knownSize) return;
  following = thread.scrollHeight - thread.scrollTop - thread.clientHeight < NEAR_THE_END;
});

followState();
