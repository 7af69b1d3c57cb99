// One page at a time. Logic owns the `hidden` attribute; a page that is merely not the current one is `away`.

import { clearErrors, showRefusal } from "./errors.js";
import { announce, controlsIn, followAnswers, form, post, sheet } from "./form.js";

const FILE_START_BYTES = 8192;
const pages = [...form.querySelectorAll(".page")];
const progress = form.querySelector(".progress");
const actions = form.querySelector(".actions");
const [back, next, submit] = actions.children;
let current = Number(history.state?.page ?? sheet.dataset.currentPage ?? 0);
let isChecking = false;

const hasContent = (page) => [...page.querySelectorAll("[data-key]:not([data-type=hidden])")].some((block) => !block.closest("[hidden]"));
const openPages = () => [...pages.keys()].filter((index) => hasContent(pages[index]));

function draw() {
  const open = openPages();
  if (!open.includes(current)) current = open.filter((index) => index < current).pop() ?? open[0] ?? 0;
  const number = open.indexOf(current) + 1;
  pages.forEach((page, index) => page.classList.toggle("away", index !== current));
  sheet.dataset.currentPage = current;
  back.hidden = number <= 1;
  next.hidden = number === open.length;
  submit.hidden = !next.hidden;
  drawProgress(number, open.length);
}

function drawProgress(number, count) {
  const [label, bar] = progress.children;
  const text = label.dataset.text.replace("{number}", number).replace("{count}", count);
  if (label.textContent !== text) label.textContent = text;
  Object.assign(bar, { max: count, value: number });
  progress.hidden = count < 2;
}

function turn(step) {
  const open = openPages();
  const page = open[open.indexOf(current) + step] ?? current;
  // Each page is a step for the browser's Back, except in the owner's preview, whose history is the editor's.
  if (!window.frameElement) {
    history.replaceState({ ...history.state, page: current }, "");
    history.pushState({ page }, "");
  }
  show(page);
}

function show(page) {
  current = page;
  draw();
  announce("turned");
  pages[current].focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function passesChecks(index) {
  const reply = await post(`?check=${pages[index].dataset.asks ?? index}`, FILE_START_BYTES).catch(() => null);
  if (reply?.page.querySelector(".summary[autofocus], .outcome")) {
    showRefusal(reply);
    return false;
  }
  return reply?.status === 204 || passesOffline(pages[index]);
}

// Browsers are stricter than the server about formats (full-width digits, a link without its scheme), so only blanks
// and unfinished dates stop someone here. Send checks everything.
function passesOffline(page) {
  const blank = controlsIn(page).find((one) => (one.validity.valueMissing || one.validity.badInput) && !one.closest("[hidden]"));
  return !blank || blank.reportValidity();
}

async function goOn() {
  if (isChecking) return;
  const checked = current;
  isChecking = true;
  next.classList.add("sending");
  if ((await passesChecks(checked)) && current === checked) {
    clearErrors(pages[checked]);
    turn(1);
  }
  next.classList.remove("sending");
  isChecking = false;
}

next.addEventListener("click", goOn);
back.addEventListener("click", () => turn(-1));
addEventListener("popstate", ({ state }) => state?.page >= 0 && show(state.page));

// The second tap of a double tap on Next must not land on the next page's button.
actions.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || event.target === back) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// Until the last page, Enter means Next.
form.addEventListener("submit", (event) => {
  if (next.hidden || event.defaultPrevented) return;
  event.preventDefault();
  goOn();
});

form.addEventListener("reveal", ({ target }) => {
  current = pages.indexOf(target.closest(".page"));
  draw();
});

followAnswers(draw);
