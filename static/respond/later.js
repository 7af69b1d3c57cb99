// Saves the answers on the server, for another day or device. Like Send, it leaves the page only once that has worked.

import { showRefusal } from "./errors.js";
import { announce, form, objections, post, sheet } from "./form.js";

const [page, button] = form.querySelector(".later").children;
if (form.querySelector("[name=_saved]")) sheet.dataset.currentPage = page.value;
form.addEventListener("turned", () => document.querySelector(".resumed")?.remove());

button.addEventListener("click", async (event) => {
  event.preventDefault();
  page.value = sheet.dataset.currentPage ?? 0;
  for (const objects of objections) if (await objects()) return;
  if (origin === "null") {
    // A sandboxed frame could not read the reply.
    form.setAttribute("action", button.formAction);
    return HTMLFormElement.prototype.submit.call(form);
  }
  button.classList.add("sending");
  const reply = await post("?later").catch(() => ({ page: document.createElement("div") }));
  button.classList.remove("sending");
  if (!reply.nextUrl) return showRefusal(reply);
  announce("kept");
  location.assign(reply.nextUrl);
});
