// Inside a question's editor: adding, removing, pasting and reordering rows, and asking the server for other controls.

import { announce, markUnsaved, slotOf } from "./panels.js";

const slot = slotOf("questions");
const firstControl = (row) => row.querySelector("select, input:not([type=hidden])");

function addRow(rows, after) {
  const id = `new${crypto.getRandomValues(new Uint32Array(1))}`;
  // Only in the row's own names and value: an option may be called "ROW" too.
  const html = rows.querySelector("template").innerHTML.replace(/(?<=="[\w-]+\.|<input [^>]*value=")ROW\b/g, id);
  const neighbour = after ?? rows.querySelector("ol");
  neighbour.insertAdjacentHTML(after ? "afterend" : "beforeend", html);
  const row = after ? after.nextElementSibling : neighbour.lastElementChild;
  firstControl(row).focus();
  return row;
}

slot.addEventListener("click", ({ target }) => {
  const rows = target.closest("[data-rows]");
  if (target.closest("[data-add-row]")) addRow(rows);
  if (!target.closest("[data-remove-row]")) return;
  const row = target.closest("li");
  (row.nextElementSibling ? firstControl(row.nextElementSibling) : rows.querySelector("[data-add-row]")).focus();
  row.remove();
  markUnsaved(rows);
});

slot.addEventListener("paste", (event) => {
  const lines = event.clipboardData.getData("text").split(/\r\n?|\n/).map((line) => line.trim()).filter(Boolean);
  if (!event.target.matches("[data-line]") || lines.length < 2) return;
  event.preventDefault();
  const box = event.target;
  // Wording that is not selected stays as it is, and the list goes below it.
  if (box.selectionEnd - box.selectionStart === box.value.length) box.value = lines.shift();
  let row = box.closest("li");
  for (const line of lines) {
    row = addRow(box.closest("[data-rows]"), row);
    firstControl(row).value = line;
  }
  markUnsaved(box);
});

slot.addEventListener("keydown", (event) => {
  const box = event.target;
  // An input method uses Enter to pick a candidate. Safari reports that only by keyCode 229.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || composing || event.shiftKey || !box.matches("[data-line], [data-enter-saves]")) return;
  event.preventDefault();
  if (box.matches("[data-line]") && box.value) addRow(box.closest("[data-rows]"), box.closest("li"));
  else box.form.requestSubmit();
});

slot.addEventListener("sort", ({ target: row, detail: by }) => {
  if (!row.closest("[data-rows]")) return;
  const list = row.parentElement;
  const place = [...list.children].indexOf(row) + by;
  const focused = document.activeElement;
  list.children[place][by > 0 ? "after" : "before"](row);
  focused.focus();
  markUnsaved(list);
  announce(list.dataset.moved.replace("{place}", place + 1).replace("{count}", list.children.length));
});

slot.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-redraws]")) return;
  target.closest(".rule")?.querySelector("[data-compared]")?.remove(); // It was an answer to the other question.
  // Not a submit: htmx sends only the name of a button that was clicked, and without "redraw" the post would save.
  htmx.ajax("POST", target.form.dataset.panel, { source: target.form, target: slot, values: { redraw: "on" } });
});
