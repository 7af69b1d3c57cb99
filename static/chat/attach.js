// The paperclip: a file that is picked, dropped or pasted uploads at once, and goes with the next message.

const MOST_IMAGES = 5; // as many attachments as a message may have

const form = document.querySelector("[data-composer]");
const picker = document.getElementById("attach-file");
const holder = document.getElementById("attachment");
const chip = holder.querySelector(".attachment-chip");
const note = holder.querySelector(".attachment-note");
const label = holder.querySelector(".attachment-name");
const keptKey = () => `attached:${location.pathname}`;
let upload = new AbortController();
let idFields = [];
let sendWhenRead = false;

// The file is on the server already, so its id is all that has to survive a reload.
function keep(isSent = false) {
  const { state } = holder.dataset;
  const ids = idFields.map((field) => field.value);
  sessionStorage.setItem(keptKey(), JSON.stringify({ state, isSent, ids, name: label.textContent }));
}

function show(state, words = "") {
  holder.dataset.state = state;
  chip.hidden = !state;
  note.textContent = words;
  keep();
}

function hold(ids, words) {
  const hidden = { type: "hidden", name: "attachment" };
  idFields = ids.map((value) => Object.assign(document.createElement("input"), hidden, { value }));
  form.append(...idFields);
  show("ready", words);
}

function clear() {
  upload.abort();
  idFields.forEach((field) => field.remove());
  sendWhenRead = false;
  show("");
}

async function post(file, signal) {
  const body = new FormData();
  body.append("file", file);
  const headers = { "X-CSRFToken": holder.dataset.csrf };
  const response = await fetch(holder.dataset.url, { method: "POST", body, headers, signal });
  // The server's gateway, or a proxy, refuses a very large body with a page of its own.
  return response.json().catch(() => (response.status === 413 ? { detail: holder.dataset.tooLarge } : {}));
}

async function attach(given) {
  const areImages = given.length <= MOST_IMAGES && given.every((file) => file.type.startsWith("image/"));
  const files = areImages ? given : given.slice(0, 1);
  clear();
  upload = new AbortController();
  const { signal } = upload;
  label.textContent = files.map((file) => file.name).join(", ");
  show("reading", holder.dataset.reading);
  form.elements.text.focus();
  const ids = [];
  for (const file of files) {
    const reply = await post(file, signal).catch(() => ({}));
    if (signal.aborted) return;
    if (!reply.attachment_id) {
      label.textContent = file.name;
      return show("refused", `${reply.detail ?? holder.dataset.failed} ${reply.hint ?? ""}`);
    }
    ids.push(reply.attachment_id);
  }
  hold(ids, files.length < given.length ? holder.dataset.onlyOne : "");
  if (sendWhenRead) form.requestSubmit();
}

document.getElementById("attach").addEventListener("click", () => picker.click());

picker.addEventListener("change", () => {
  if (picker.files.length) attach([...picker.files]);
  picker.value = ""; // so that the same file can be picked again
});

chip.querySelector("button").addEventListener("click", () => {
  clear();
  form.elements.text.focus();
});

form.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // Word and Excel put a picture of the copied text beside the text itself.
  const isCopiedText = types.includes("text/plain") && files[0]?.type.startsWith("image/");
  if (!files.length || isCopiedText) return;
  event.preventDefault();
  attach([...files]);
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});

document.addEventListener("dragleave", () => form.classList.remove("dropping"));

document.addEventListener("drop", (event) => {
  form.classList.remove("dropping");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  attach([...event.dataTransfer.files]);
});

// On the window and in the capture phase, so that a message waits for its file before anything else sees it.
window.addEventListener("submit", (event) => {
  if (event.target !== form || holder.dataset.state !== "reading") return;
  event.preventDefault();
  event.stopPropagation();
  sendWhenRead = true;
}, true);

form.addEventListener("chat:sent", () => {
  if (holder.dataset.state !== "reading") clear();
});
form.addEventListener("chat:moved", () => keep());
form.addEventListener("submit", () => form.method === "post" && keep(true));

const kept = JSON.parse(sessionStorage.getItem(keptKey())) ?? {};
const wasRefused = document.getElementById("refusal").textContent !== "";
label.textContent = kept.name ?? "";
if (kept.state === "ready" && kept.ids && (!kept.isSent || wasRefused)) hold(kept.ids);
if (kept.state === "reading") show("refused", holder.dataset.interrupted);
