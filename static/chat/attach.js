// The paperclip: a file that is picked, dropped or pasted uploads at once, and goes with the next message.

const form = document.querySelector("[data-composer]");
const picker = document.getElementById("attach-file");
const holder = document.getElementById("attachment");
const chip = holder.querySelector(".attachment-chip");
const note = holder.querySelector(".attachment-note");
const idField = Object.assign(document.createElement("input"), { type: "hidden", name: "attachment" });
const label = holder.querySelector(".attachment-name");
const keptKey = () => `attached:${location.pathname}`;
let upload = new AbortController();
let sendWhenRead = false;

// The file is on the server already, so its id is all that has to survive a reload.
function keep(isSent = false) {
  const { state } = holder.dataset;
  sessionStorage.setItem(keptKey(), JSON.stringify({ state, isSent, id: idField.value, name: label.textContent }));
}

function show(state, words = "") {
  holder.dataset.state = state;
  chip.hidden = !state;
  note.textContent = words;
  keep();
}

function hold(id, words) {
  idField.value = id;
  form.append(idField);
  show("ready", words);
}

function clear() {
  upload.abort();
  idField.remove();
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

async function attach([file, ...others]) {
  clear();
  upload = new AbortController();
  const { signal } = upload;
  label.textContent = file.name;
  show("reading", holder.dataset.reading);
  form.elements.text.focus();
  const reply = await post(file, signal).catch(() => ({}));
  if (signal.aborted) return;
  if (!reply.attachment_id) return show("refused", `${reply.detail ?? holder.dataset.failed} ${reply.hint ?? ""}`);
  hold(reply.attachment_id, others.length ? holder.dataset.onlyOne : "");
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
if (kept.state === "ready" && (!kept.isSent || wasRefused)) hold(kept.id);
if (kept.state === "reading") show("refused", holder.dataset.interrupted);
