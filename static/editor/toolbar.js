// Makes the preview editable. It is done from out here, so the preview stays the page that respondents get.

import { drag } from "./dragging.js";
import { act } from "./questions.js";

const PARTS = ".question[data-key], .page-title, .intro";
const WORDING = ".question-label, .help, .form-heading, .form-paragraph, .page-title, .intro";
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

const keyOf = (part) => part.dataset.key ?? part.closest("[data-page]")?.dataset.page;
const actOn = (part, name) => act(part.matches(".intro") && name === "edit" ? "title" : name, keyOf(part));

export function addToolbar(page) {
  const [styles, toolbar] = page.importNode(document.getElementById("preview-toolbar").content, true).children;
  const [grip, ...buttons] = toolbar.children;
  let part;

  // It follows its part in the page, so Tab reaches it from there, as one stop.
  function moveTo({ target }) {
    const next = target.closest?.(PARTS);
    if (!next || toolbar.contains(page.activeElement)) return;
    if (next !== part) next.after(toolbar);
    part = next;
    for (const button of buttons) {
      button.tabIndex = button === buttons[0] ? 0 : -1;
      button.hidden = part.matches(".intro") && button !== buttons[0];
    }
    grip.hidden = !part.matches(".question");
    toolbar.style.translate = "";
    const [box, own] = [part, toolbar].map((element) => element.getBoundingClientRect());
    toolbar.style.translate = `${box.right - own.right}px ${box.top - own.bottom + 4}px`;
  }

  styles.addEventListener("load", () => {
    for (const name of ["pointerover", "focusin", "input"]) page.addEventListener(name, moveTo);
  });
  page.head.append(styles);

  page.addEventListener("click", ({ target }) => {
    const button = target.closest(".edit-toolbar button");
    if (button) actOn(part, button.dataset.act);
  });
  grip.addEventListener("pointerdown", (event) => {
    const key = keyOf(part);
    if (event.button === 0) drag(part, event, (target) => act("drop", { key, onto: keyOf(target) }));
  });
  page.addEventListener("click", (event) => {
    const clicked = event.target.closest(PARTS);
    if (!clicked || (event.target !== clicked && !event.target.closest(WORDING))) return;
    event.preventDefault();
    actOn(clicked, "edit");
  });
  toolbar.addEventListener("keydown", ({ key, target }) => {
    if (KEYS[key]) buttons.at((buttons.indexOf(target) + KEYS[key]) % buttons.length).focus();
  });
}
