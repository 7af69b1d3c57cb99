// Turns a ranking's drop-down lists into one list, ordered by dragging or with buttons. The lists still hold the answer.

import { setUpEach } from "./form.js";
import { announceChange, make, standIn } from "./widgets-parts.js";

const ICONS = { up: "m6 15 6-6 6 6", down: "m6 9 6 6 6-6", grip: "M8 5h0M16 5h0M8 12h0M16 12h0M8 19h0M16 19h0" };
const icon = (name) => make("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, make("path", { d: ICONS[name] }));
const worded = (text, facts) => text.replace(/\{(\w+)\}/g, (_, name) => facts[name]);

class Ranking {
  constructor(places) {
    this.words = places.dataset;
    this.selects = [...places.querySelectorAll("select")];
    const options = [...this.selects[0].options].filter((option) => option.value);
    const chosen = this.selects.map((select) => options.find((option) => option.value === select.value)).filter(Boolean);
    this.list = make("ol", { class: "ranked" }, ...[...new Set([...chosen, ...options])].map((option) => this.item(option)));
    this.toggle = make("button", { type: "button", class: "quiet" });
    this.status = make("p", { class: "visually-hidden", role: "status" });
    const hint = make("p", { class: "ranking-hint" }, this.words.hint);
    places.after(hint, this.list, make("div", { class: "ranking-actions" }, this.toggle), this.status);
    places.hidden = true;
    standIn(this.list.querySelector("[data-way=down]"), this.selects[0]);
    this.toggle.addEventListener("click", () => this.store(!this.isAnswered));
    this.store(chosen.length > 0);
  }

  item(option) {
    const grip = make("span", { class: "grip" }, icon("grip"), make("span", { class: "place", "aria-hidden": true }));
    const item = make("li", { "data-value": option.value }, grip, make("span", { class: "name" }, option.text));
    for (const way of ["up", "down"]) {
      const label = worded(this.words[way], { option: option.text });
      const button = make("button", { type: "button", class: "mover", "data-way": way, "aria-label": label }, icon(way));
      button.addEventListener("click", () => this.move(item, way));
      item.append(button);
    }
    item.addEventListener("pointerdown", (event) => this.drag(item, event));
    return item;
  }

  // It is the neighbour that moves in the document, so the item keeps its focus and its pointer.
  move(item, way) {
    const neighbour = way === "up" ? item.previousElementSibling : item.nextElementSibling;
    if (neighbour) item[way === "up" ? "after" : "before"](neighbour);
    this.store(true);
    const place = [...this.list.children].indexOf(item) + 1;
    this.status.textContent = worded(this.words.moved, { option: item.querySelector(".name").textContent, place });
  }

  drag(item, start) {
    // A finger drags by the grip only, and scrolls the page anywhere else.
    if (start.button || start.target.closest("button") || (start.pointerType === "touch" && !start.target.closest(".grip"))) return;
    const middle = (node) => (node ? node.getBoundingClientRect().top + node.offsetHeight / 2 : NaN);
    item.setPointerCapture(start.pointerId);
    item.classList.add("dragged");
    item.onpointermove = (event) => {
      while (event.clientY <= middle(item.previousElementSibling)) this.move(item, "up");
      while (event.clientY > middle(item.nextElementSibling)) this.move(item, "down");
    };
    item.onlostpointercapture = () => {
      item.onpointermove = null;
      item.classList.remove("dragged");
    };
  }

  // An order that nobody touched is not an answer.
  store(isAnswered) {
    this.isAnswered = isAnswered;
    [...this.list.children].forEach((item, index) => {
      this.selects[index].value = isAnswered ? item.dataset.value : "";
      item.querySelector(".place").textContent = isAnswered ? index + 1 : "–";
      item.querySelector("[data-way=up]").setAttribute("aria-disabled", !item.previousElementSibling);
      item.querySelector("[data-way=down]").setAttribute("aria-disabled", !item.nextElementSibling);
    });
    this.list.classList.toggle("answered", isAnswered);
    this.toggle.classList.toggle("keep", !isAnswered);
    this.toggle.textContent = isAnswered ? this.words.clear : this.words.keep;
    announceChange(this.selects[0]);
  }
}

setUpEach(".places", (places) => places.querySelector("select") && new Ranking(places));
