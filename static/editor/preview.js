// Keeps the preview's place when the draft changes, and shows the question that is being edited.

import { slotOf } from "./panels.js";
import { addToolbar } from "./toolbar.js";

const build = document.querySelector(".build");
const frame = document.getElementById("preview");
const slot = slotOf("questions");
let place = null;

const reveal = (part) => part?.dispatchEvent(new Event("reveal", { bubbles: true }));

export function showPreview(source) {
  if (frame.getAttribute("src") === source) return;
  const sheet = frame.contentDocument?.querySelector(".sheet");
  const isSameForm = frame.getAttribute("src")?.split("?")[0] === source.split("?")[0];
  if (!isSameForm) place = null;
  else if (sheet) place ??= { top: frame.contentWindow.scrollY, page: sheet.dataset.currentPage };
  frame.src = source;
}

function partFor(page, { key, actedOn, isTitle }) {
  if (isTitle !== undefined) return page.querySelector(".intro");
  const name = CSS.escape(key ?? actedOn ?? "");
  const inRow = name.replace("\\.", "\\.0\\."); // A question in a repeating group is shown in its first row.
  return page.querySelector(`.question[data-key="${name}"], .question[data-key="${inRow}"], [data-page="${name}"] > .page-title`);
}

function showEdited() {
  const page = frame.contentDocument;
  if (!page?.body) return;
  const panel = ["questions", "preview"].includes(build.dataset.pane) && slot.querySelector("[data-panel]");
  const part = panel && partFor(page, panel.dataset);
  page.querySelector("[data-edited]")?.removeAttribute("data-edited");
  if (!part) return;
  part.dataset.edited = document.getElementById("preview-toolbar").content.lastElementChild.dataset.unseen;
  if (part.closest(".page")) reveal(part);
  part.scrollIntoView({ block: "nearest" });
}

// What the chat has just changed may be below the fold, or on another page.
function showChanged(page) {
  const part = build.dataset.pane === "chat" && page.querySelector(".changed");
  if (!part) return;
  reveal(part);
  part.scrollIntoView({ block: "nearest" });
}

function arrived() {
  const page = frame.contentDocument;
  if (!page?.getElementById("answers")) return;
  addToolbar(page);
  if (place) {
    reveal(page.querySelectorAll(".page")[place.page]);
    frame.contentWindow.scrollTo(0, place.top);
    place = null;
    showChanged(page);
  }
  page.head.lastElementChild.addEventListener("load", showEdited); // the toolbar's styles
}

frame.addEventListener("load", arrived);
if (frame.contentDocument?.readyState === "complete") arrived();
slot.addEventListener("htmx:afterSwap", showEdited);
new MutationObserver(showEdited).observe(build, { attributeFilter: ["data-pane"] });
