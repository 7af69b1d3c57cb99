// Undo and Redo answer in the chat, which may be out of sight. A refusal brings it forward; a success is read out.

import { announce, choose } from "./panels.js";

let awaited = null;

document.addEventListener("htmx:wsConfigSend", ({ target, detail }) => {
  if (target.closest("#preview-tools")) awaited = detail.parameters.client_id;
});

document.addEventListener("htmx:wsAfterMessage", () => {
  const run = awaited && document.querySelector(`.run[data-client-id="${awaited}"]:not([aria-busy])`);
  if (!run) return;
  awaited = null;
  if (document.querySelector(".build").dataset.pane === "chat") return;
  announce(run.querySelector(".reply").textContent);
  if (!run.matches(".failed")) return;
  choose("pane", "chat");
  run.scrollIntoView();
});
