// The chat beside its preview. The server sends HTML; this keeps the address, the frame and the scroll in step.

import { followRevision, seenRevision, state } from "../editor/panels.js";
import { showPreview } from "../editor/preview.js";
import { announce, announceNews } from "./announcements.js";
import { setText } from "./composer.js";

const NEAR_THE_END = 80;

const build = document.querySelector(".build");
const thread = document.querySelector(".thread");
const box = document.getElementById("message");
const preview = document.getElementById("preview");
const offline = document.getElementById("offline");

// The text stays in the box until the server shows it as a run. Sent again meanwhile, it keeps its id and counts once.
let unconfirmed = null;
let following = true;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function clearConfirmedText() {
  if (!unconfirmed || !thread.querySelector(`[data-client-id="${unconfirmed.id}"]`)) return;
  if (box.value.startsWith(unconfirmed.text)) setText(box.value.slice(unconfirmed.text.length));
  unconfirmed = null;
  box.form.dispatchEvent(new Event("chat:sent"));
}

function followState() {
  const { url, name, preview: source } = state();
  if (location.pathname !== url) history.replaceState(null, "", url);
  if (name) document.title = `${name} · formagent`;
  if (source) showPreview(source);
  preview.hidden = !source;
  followRevision();
  if (following) thread.scrollTop = thread.scrollHeight;
}

build.addEventListener("htmx:wsConfigSend", ({ target, detail }) => {
  const typed = target.matches("[data-composer]");
  if (typed && unconfirmed?.text !== box.value) unconfirmed = { id: newId(), text: box.value };
  detail.parameters.client_id = typed ? unconfirmed.id : newId();
  detail.parameters.seen_revision = seenRevision();
  following = true;
});

build.addEventListener("htmx:wsAfterMessage", () => {
  clearConfirmedText();
  followState();
  announceNews();
});
build.addEventListener("htmx:wsOpen", () => (offline.hidden = true));
build.addEventListener("htmx:wsClose", () => {
  if (offline.hidden) announce(offline.textContent);
  offline.hidden = false;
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

// htmx backs off for up to a minute, which is too long to wait for a server that was only restarted.
htmx.config.wsReconnectDelay = (tries) => Math.min(250 * 2 ** tries, 3000);
followState();
