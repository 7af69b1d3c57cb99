// Sends the form without leaving it, so that a dropped network loses nothing. The form also works without any script.

import { clearErrors, focusSummary, showRefusal } from "./errors.js";
import { announce, form, objections, post, unreadable } from "./form.js";

const RETRY_SECONDS = [2, 5, 10, 20, 40, 60];
const button = form.querySelector(".actions [type=submit]");
const unconfirmed = form.querySelector(".unconfirmed");
let isSending = false;
let retry = null;
let wasEdited = false;

function setSending(state) {
  isSending = state;
  button?.classList.toggle("sending", state);
}

// Until its thank-you is seen, the server takes every send from this page as the same response, so sending again is always safe.
async function send(failures = 0) {
  if (isSending) return;
  cancelRetry();
  wasEdited = false;
  setSending(true);
  for (const objects of objections) if (await objects()) return setSending(false);
  announce("sending");
  const reply = await post("?send").catch(() => null);
  if (reply?.nextUrl) return leave(reply.nextUrl);
  setSending(false);
  if (reply?.status >= 400) refuse(reply);
  else tryLater(failures);
}

function leave(url) {
  unconfirmed.hidden = true;
  clearErrors();
  announce("sent");
  location.assign(url);
  // If the next page never comes, the button must work again.
  setTimeout(() => setSending(false), 5000);
}

function refuse(reply) {
  unconfirmed.hidden = true;
  // This page lacks today's options. Sent as a plain form, it is replaced by one that has them and the answers.
  if (reply.page.querySelector("[data-outdated]")) HTMLFormElement.prototype.submit.call(form);
  else showRefusal(reply);
}

function tryLater(failures) {
  unconfirmed.hidden = false;
  if (!failures) unconfirmed.focus();
  if (wasEdited || failures >= RETRY_SECONDS.length) return;
  retry = setTimeout(() => send(failures + 1), RETRY_SECONDS[failures] * 1000);
}

function cancelRetry() {
  clearTimeout(retry);
  retry = null;
}

// The Enter that picks a candidate in an input method must not send the form. Safari marks it only by keyCode 229.
let isPickingCandidate = false;
document.addEventListener("keydown", (event) => {
  isPickingCandidate = event.key === "Enter" && (event.isComposing || event.keyCode === 229);
  setTimeout(() => (isPickingCandidate = false));
});
document.addEventListener("submit", (event) => isPickingCandidate && event.preventDefault(), { capture: true });

// On the document, so that pages and widgets have their say first. A sandboxed frame could not read the reply.
document.addEventListener("submit", (event) => {
  if (event.target !== form || event.defaultPrevented) return;
  if (origin === "null") return unreadable().forEach((control) => Object.assign(control, { type: "text", value: "?" }));
  event.preventDefault();
  send();
});

// Answers that are being changed go only when their writer says so.
form.addEventListener("input", () => {
  wasEdited = true;
  cancelRetry();
});
form.addEventListener("due", () => send());
addEventListener("online", () => retry && send(1));
addEventListener("pageshow", () => setSending(false));

// Should this not arrive, the frame keeps its height and scrolls.
if (parent !== window) import("./framed.js").catch(() => {});

// Browsers ignore autofocus inside another site's frame.
focusSummary();

// In the owner's preview. Unlike scrollIntoView, this leaves the page around the frame where it is.
const changed = document.querySelector(".changed");
if (changed) {
  announce("reveal", changed);
  const { top, bottom } = changed.getBoundingClientRect();
  if (bottom > innerHeight) scrollBy(0, top - innerHeight / 3);
}
