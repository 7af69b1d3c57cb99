// A timed or shuffled form. A reload keeps the clock and the order, and the form sends itself when time is up.
// The server's clock decides: this one only counts down what the server said was left.

import { announce, form } from "./form.js";

const KEPT_SECONDS = 7 * 24 * 60 * 60;
const sitting = form.querySelector("[name=_sitting]").value;
const place = `/f/${location.pathname.split("/")[2]}`;
const keep = (seconds) => (document.cookie = `_sitting=${sitting}; path=${place}; max-age=${seconds}; samesite=lax`);
const countdown = form.querySelector(".countdown");

form.addEventListener("sent", () => keep(0));
if (countdown) start(Number(countdown.dataset.seconds));
else keep(KEPT_SECONDS);

function start(seconds) {
  // Someone who only looked at the page, long ago, starts afresh.
  if (seconds <= 0 && document.cookie.includes(sitting) && document.querySelector(".restored[hidden]")) {
    keep(0);
    return location.reload();
  }
  keep(KEPT_SECONDS);
  // Back may bring the page from the browser's cache, with the seconds that were left at that time.
  const known = history.state?.sitting === sitting ? history.state.endsAt : Infinity;
  const endsAt = Math.min(known, Date.now() + seconds * 1000);
  history.replaceState({ ...history.state, sitting, endsAt }, "");
  countdown.hidden = false;
  tick(endsAt);
}

function tick(endsAt) {
  const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  const alert = countdown.lastElementChild;
  const news = left ? (left <= 60 ? countdown.dataset.soon : "") : countdown.dataset.over;
  countdown.querySelector("strong").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  countdown.classList.toggle("soon", left <= 60);
  if (alert.textContent !== news) alert.textContent = news;
  if (left) return setTimeout(() => tick(endsAt), 250);
  for (const page of form.querySelectorAll(".page")) page.inert = true;
  announce("due");
}
