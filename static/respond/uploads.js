// File questions: lists what was chosen, and refuses a file before a long upload. The server checks it all again.

import { announce, objections, setHidden, setUpEach } from "./form.js";

function enliven(box) {
  const input = box.querySelector("input[type=file]");
  const list = box.querySelector(".file-list");
  const faultNote = box.querySelector(".file-fault");
  const removeBoxes = [...box.querySelectorAll(".file-kept [type=checkbox]")];
  const rules = JSON.parse(box.dataset.rules);
  const isSingle = rules.mostFiles === 1;
  let chosen = [];

  function faultIn(file, others) {
    const extensions = input.accept.split(",");
    const keptCount = isSingle ? 0 : removeBoxes.filter((remove) => !remove.checked).length;
    const elsewhere = [...document.querySelectorAll("input[type=file]")]
      .flatMap((other) => (other === input ? [] : [...other.files]));
    if (!extensions.some((extension) => file.name.toLowerCase().endsWith(extension))) return "kind";
    if (file.size > rules.mostBytes) return "size";
    if (file.size === 0) return "empty";
    if (keptCount + others.length >= rules.mostFiles) return "count";
    if (bytesOf([file, ...others, ...elsewhere]) > rules.mostBytesInForm) return "total";
    return null;
  }

  // A browser forgets the earlier choice whenever its dialog closes. Here a new choice adds to it, or replaces a single file.
  function takeChoice() {
    const taken = isSingle ? [] : [...chosen];
    const faults = new Set();
    for (const file of input.files) {
      if (taken.some((other) => isSame(file, other))) continue;
      const fault = faultIn(file, taken);
      if (fault) faults.add(rules.messages[fault].split("{name}").join(file.name));
      else taken.push(file);
    }
    if (isSingle && taken.length) removeBoxes.forEach((remove) => (remove.checked = true));
    hold(taken.length ? taken : chosen);
    faultNote.textContent = [...faults].join(" ");
  }

  function hold(files) {
    const transfer = new DataTransfer();
    files.forEach((file) => transfer.items.add(file));
    chosen = files;
    input.files = transfer.files;
    list.querySelectorAll(".file-chosen").forEach((row) => row.remove());
    list.append(...files.map(rowFor));
  }

  function rowFor(file) {
    const remove = make("button", "file-remove", box.dataset.remove);
    remove.type = "button";
    remove.setAttribute("aria-label", `${box.dataset.remove} ${file.name}`);
    remove.addEventListener("click", () => {
      drop(file, "");
      setHidden(`${input.name}.remove`, ""); // An unconfirmed send may have left it on the server.
    });
    return make("li", "file-chosen", make("span", "file-name", file.name), make("span", "file-size", inWords(file.size)), remove);
  }

  function drop(file, reason) {
    hold(chosen.filter((other) => other !== file));
    faultNote.textContent = reason;
    input.focus();
    announce("input", input);
  }

  // A browser can no longer read a file that was saved again, moved or deleted since it was chosen.
  objections.push(async () => {
    for (const file of box.isConnected ? chosen : []) {
      if (await file.slice(-1).arrayBuffer().then((end) => end.byteLength, () => 0)) continue;
      const isAsked = !box.closest("[hidden]");
      if (isAsked) announce("reveal", input);
      drop(file, box.dataset.changed.split("{name}").join(file.name));
      if (isAsked) return true;
    }
  });

  input.addEventListener("change", () => {
    takeChoice();
    announce("input", input);
  });
  // After Back, a browser may put its earlier choice into the input again.
  addEventListener("pageshow", takeChoice);
  takeChoice();
  box.classList.add("live");
}

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

const bytesOf = (files) => files.reduce((sum, file) => sum + file.size, 0);
const isSame = (a, b) => a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;
const inWords = (size) => (size < 2 ** 20 ? `${Math.ceil(size / 2 ** 10)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`);

// Older Safari cannot change the files of an input, and keeps the plain control.
function canHoldFiles() {
  try {
    return Boolean(new DataTransfer().items);
  } catch {
    return false;
  }
}

if (canHoldFiles()) setUpEach(".files", enliven);
