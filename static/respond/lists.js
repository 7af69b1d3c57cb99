// A dependent list offers only the options under the earlier answer. A long one asks the server for them.

import { announce, followAnswers, form, post, setUpEach } from "./form.js";
import { stateOf } from "./logic.js";

const ALWAYS = "option:not([value='']):not([data-parent]):not([data-kept]), .choice:not([data-parent])";
const itemsIn = (part) => [...part.querySelectorAll("option[data-parent], .choice[data-parent]")];

class List {
  constructor(holder) {
    this.holder = holder;
    this.key = holder.closest("[data-key]").dataset.key;
    this.items = itemsIn(holder);
    this.known = new Set(this.items.map((item) => item.dataset.parent));
    // Options without a parent are always offered, and stay last.
    this.last = [...holder.children].find((child) => child.matches(ALWAYS));
  }

  follow(answer) {
    if (answer !== null && "fetched" in this.holder.dataset && !this.known.has(answer)) return this.fetch(answer);
    if (answer !== this.answer) this.offer(answer);
  }

  offer(answer) {
    const { holder } = this;
    const offered = this.items.filter((item) => item.dataset.parent === answer);
    this.answer = answer;
    if (holder.options) {
      const chosen = holder.value;
      // Safari shows hidden options, so they leave the page.
      for (const child of holder.querySelectorAll("optgroup, [data-parent], [data-kept]")) child.remove();
      for (const item of offered) holder.insertBefore(item, this.last ?? null);
      holder.value = [...holder.options].some((option) => option.value === chosen) ? chosen : "";
    } else {
      for (const item of this.items) item.hidden = !offered.includes(item);
      for (const item of this.items) if (item.hidden) item.control.checked = false;
    }
    const isEmpty = !offered.length && !this.last;
    holder.closest("[data-key]").classList.toggle("nothing-offered", isEmpty);
    for (const control of [holder, ...holder.querySelectorAll("input")]) {
      if (control.required) control.dataset.required = "";
      if ("required" in control.dataset) control.required = !isEmpty;
    }
    announce("offered", holder);
  }

  // An answer that was kept on this device stands in the list until the real options arrive.
  async fetch(answer) {
    if (this.awaited === answer) return;
    this.awaited = answer;
    if (!this.holder.querySelector("[data-kept]")) this.offer(null);
    this.holder.setAttribute("aria-busy", true);
    const reply = await post(`?check&options=${encodeURIComponent(this.key)}`, 1).catch(() => null);
    if (this.awaited === answer) this.awaited = null;
    this.holder.removeAttribute("aria-busy");
    if (reply?.status !== 200 || this.known.has(answer)) return;
    this.known.add(answer);
    this.items.push(...itemsIn(reply.page));
    announce("change");
  }
}

const lists = [];
setUpEach("[data-depends-on]", (holder) => lists.push(new List(holder)));

// In order, since a list that loses its answer empties the next.
function followAll() {
  for (const list of lists) list.follow(stateOf(form).answers.get(list.holder.dataset.dependsOn) ?? null);
}

followAnswers(followAll);
// These try again after a failed request.
form.addEventListener("focusin", followAll);
addEventListener("online", followAll);
