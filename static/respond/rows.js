// Adds and removes the rows of a repeating group. A row keeps its number for good, so no input is ever renamed.

import { readDraft } from "./drafts.js";
import { announce, controlsIn, form } from "./form.js";

const draft = document.querySelector(".restored") && readDraft();

function setUp(list) {
  const group = list.parentElement;
  const [key, blank, add] = [group.dataset.key, list.nextElementSibling, group.lastElementChild];
  let unused = Math.max(-1, ...[...list.children].map((row) => row.dataset.row)) + 1;

  function append(number) {
    list.insertAdjacentHTML("beforeend", blank.innerHTML.split(`${key}.ROW.`).join(`${key}.${number}.`));
    const row = list.lastElementChild;
    row.dataset.row = row.firstElementChild.value = number;
    for (const part of row.querySelectorAll(".no-script")) part.remove();
    unused = Math.max(unused, number + 1);
    return row;
  }

  function tidy() {
    const rows = [...list.children];
    Object.assign(add, { type: "button", hidden: rows.length >= list.dataset.most });
    rows.forEach((row, index) => {
      for (const place of row.querySelectorAll("[data-place]")) place.textContent = index + 1;
      Object.assign(row.lastElementChild, { type: "button", hidden: rows.length <= list.dataset.fewest });
    });
  }

  add.addEventListener("click", () => {
    const row = append(unused);
    tidy();
    announce("added", row);
    announce("input", row);
    controlsIn(row).find((control) => control.offsetParent && control.tabIndex >= 0)?.focus();
  });
  list.addEventListener("click", ({ target }) => {
    const row = target.closest(".remove-row")?.parentElement;
    if (!row) return;
    const next = row.nextElementSibling ?? add;
    row.remove();
    for (const item of document.querySelectorAll(`[data-about^="${CSS.escape(`${key}.${row.dataset.row}.`)}"]`)) item.remove();
    tidy();
    next.focus();
    announce("input", list);
  });

  // saving.js fills in the rows that this device kept, so they must be there first.
  const kept = draft ? draft.entries.filter(([name]) => name === key).map(([, number]) => number) : [];
  if (kept.length) {
    list.replaceChildren();
    for (const number of kept.filter((number) => /^\d+$/.test(number))) append(Number(number));
    while (list.children.length < list.dataset.fewest) append(unused);
  }
  tidy();
}

form.querySelectorAll(".rows").forEach(setUp);
