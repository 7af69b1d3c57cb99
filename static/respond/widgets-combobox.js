// A long drop-down list that can be searched. The <select> stays, unseen, and holds the answer.

import { setUpEach } from "./form.js";
import { announceChange, make, matches, standIn } from "./widgets-parts.js";

class Combobox {
  constructor(select) {
    this.select = select;
    const question = select.closest("[data-key]");
    const id = `list-${question.dataset.key}`;
    this.box = make("input", {
      type: "text",
      class: "combobox",
      role: "combobox",
      autocomplete: "off",
      placeholder: select.dataset.search,
      "aria-autocomplete": "list",
      "aria-controls": id,
      "aria-required": select.required,
    });
    this.list = make("div", { id, class: "listbox", role: "listbox", tabindex: -1, "aria-label": select.labels[0].textContent });
    this.status = make("p", { class: "no-match", role: "status" });
    standIn(this.box, select);
    select.before(this.box, this.list, this.status);
    select.classList.add("visually-hidden");
    select.setAttribute("aria-hidden", "true");
    select.tabIndex = -1;
    question.classList.add("searchable");
    this.listen();
    this.close();
  }

  listen() {
    this.box.addEventListener("click", () => this.list.hidden && this.browse());
    this.box.addEventListener("input", () => this.open(this.box.value));
    this.box.addEventListener("keydown", (event) => this.press(event));
    this.box.addEventListener("blur", () => this.leave());
    this.select.addEventListener("input", () => this.close());
    this.select.addEventListener("offered", () => (this.list.hidden ? this.close() : this.open(this.box.value)));
    this.list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the box
    this.list.addEventListener("click", (event) => this.choose(this.found[[...this.list.children].indexOf(event.target)]));
  }

  browse() {
    this.box.select();
    this.open("");
    this.highlight(this.found.findIndex((option) => option.selected));
  }

  open(search) {
    const options = [...this.select.options].filter((option) => option.value);
    const hits = options.filter((option) => matches(option.text, search));
    this.found = [...new Set([...hits, ...options.filter((option) => "other" in option.dataset)])];
    const item = (option, index) =>
      make("div", { id: `${this.list.id}-${index}`, role: "option", "aria-disabled": option.disabled }, option.text);
    this.list.replaceChildren(...this.found.map(item));
    this.show(this.found.length > 0);
    this.status.textContent = this.found.length ? "" : this.select.dataset.none;
    this.highlight(search && hits.length ? Math.max(0, hits.indexOf(this.typedOption())) : -1);
  }

  close() {
    this.box.value = this.select.value ? this.select.selectedOptions[0].text : "";
    this.status.textContent = "";
    this.show(false);
    this.highlight(-1);
  }

  show(isOpen) {
    this.list.hidden = !isOpen;
    this.box.setAttribute("aria-expanded", isOpen);
    // A frame is only as tall as the page, and would cut the list off.
    document.body.style.minHeight = isOpen ? `${this.list.getBoundingClientRect().bottom + scrollY + 16}px` : "";
  }

  highlight(index) {
    this.active = index;
    const item = this.list.children[index];
    for (const other of this.list.children) other.setAttribute("aria-selected", other === item);
    this.box.setAttribute("aria-activedescendant", item?.id ?? "");
    item?.scrollIntoView({ block: "nearest" });
  }

  press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || event.keyCode === 229 || !(step || event.key === "Enter" || event.key === "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") this.close();
    else if (this.list.hidden) this.browse();
    else if (step) this.highlight(Math.min(Math.max(this.active + step, 0), this.found.length - 1));
    else this.choose(this.found[this.active]);
  }

  // An emptied box clears the answer; otherwise the highlighted option is taken.
  leave() {
    const option = this.box.value.trim() ? (this.found?.[this.active] ?? this.typedOption()) : this.select.options[0];
    if (option && !option.selected) this.choose(option);
    this.close();
  }

  typedOption() {
    return [...this.select.options].find((option) => option.text.toLowerCase() === this.box.value.trim().toLowerCase());
  }

  choose(option) {
    if (!option || option.disabled) return;
    option.selected = true;
    announceChange(this.select);
  }
}

setUpEach("select[data-search]", (select) => new Combobox(select));
