// The switch posts the form as it stands, and the server hands it back in the other language, on the same page.

import { form, sheet } from "./form.js";

const switcher = sheet.querySelector(".languages");

if (switcher.dataset.page) {
  sheet.dataset.currentPage = switcher.dataset.page;
  // A reload must not post those answers again: the device keeps newer ones.
  history.replaceState(null, "", `?lang=${document.documentElement.lang}`);
}

switcher.addEventListener("click", (event) => {
  if (!event.target.matches("[formaction]")) return;
  event.preventDefault();
  const [usual, onward] = [form.getAttribute("action"), new URL(event.target.formAction)];
  onward.searchParams.set("_switch", sheet.dataset.currentPage ?? 0);
  // The device keeps a personal link's answers apart, by its address.
  if (location.pathname.split("/")[3] === "p") onward.pathname = location.pathname;
  form.setAttribute("action", onward);
  HTMLFormElement.prototype.submit.call(form);
  form.setAttribute("action", usual);
});
