// A picture in a question's editor is uploaded at once. The draft gets its name when the question is saved.

import { markUnsaved, slotOf } from "./panels.js";

const slot = slotOf("questions");

function show(box, { image = "", url }) {
  const picture = box.querySelector("img");
  box.querySelector("[type=hidden]").value = image;
  picture.hidden = !image;
  if (image) picture.src = url;
  markUnsaved(box);
}

async function upload(box, input) {
  const body = new FormData();
  body.append("file", input.files[0]);
  const headers = JSON.parse(document.body.getAttribute("hx-headers"));
  markUnsaved(box); // Or a change from the chat would redraw the panel meanwhile.
  box.classList.add("uploading");
  const reply = await fetch(box.dataset.picture, { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => ({}));
  box.classList.remove("uploading");
  input.value = "";
  box.querySelector(".error").textContent = reply.image ? "" : (reply.refusal ?? box.dataset.failed);
  if (reply.image) show(box, reply);
}

slot.addEventListener("change", ({ target }) => {
  const box = target.closest("[data-picture]");
  if (box && target.files?.length) upload(box, target);
});

slot.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-remove-picture]")) return;
  const box = target.closest("[data-picture]");
  show(box, {});
  box.querySelector("[type=file]").focus();
});

slot.addEventListener("htmx:confirm", (event) => slot.querySelector(".uploading") && event.preventDefault());
