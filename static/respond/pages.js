// One page at a time. Logic owns the `hidden` attribute; a page that is merely not the current one is `away`.

import { clearErrors, showRefusal } from "./errors.js";
import { address, announce, controlsIn, followAnswers, form, post, sheet } from "./form.js";

const FILE_START_BYTES = 8192;
const pages = [...form.querySelectorAll(".page")];
const progress = form.querySelector(".progress");
const actions = form.querySelector(".actions");
const [back, next, submit] = actions.children;
let current = Number(sheet.dataset.currentPage ?? 0);
let isChecking = false;

const hasContent = (page) => !page.hidden && page.querySelector("[data-key]:not([hidden], [data-type=hidden])");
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
  current = open[open.indexOf(current) + step] ?? current;
  draw();
  announce("turned");
  pages[current].focus({ preventScroll: true });
  scrollTo(0, 0);
}

// Only the start of each file, which is enough to tell its kind: the whole of it travels once, with Send.
function entriesToCheck() {
  const entries = new FormData();
  for (const [name, value] of new FormData(form)) {
    if (value instanceof File) entries.append(name, value.slice(0, FILE_START_BYTES, value.type), value.name);
    else entries.append(name, value);
  }
  return entries;
}

async function passesChecks(index) {
  const reply = await post(new URL(`?check=${index}`, address), entriesToCheck()).catch(() => null);
  if (reply?.status === 422) {
    showRefusal(reply);
    return false;
  }
  return reply?.status === 204 || passesOffline(pages[index]);
}

// Browsers are stricter than the server about formats (full-width digits, a link without its scheme), so only blanks
// stop someone here. Send checks everything.
function passesOffline(page) {
  const blank = controlsIn(page).find((control) => control.validity.valueMissing && !control.closest("[hidden]"));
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
