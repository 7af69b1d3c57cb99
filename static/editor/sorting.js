// Reorders the items of a [data-sortable] list: by dragging a grip, by its arrow keys, or by the buttons beside it.
// The list then gets a "sort" event, and whoever listens makes the move.

const KEYS = { ArrowUp: -1, ArrowDown: 1 };
const EDGE = 72;
const SCROLL_STEP = 8;

const itemOf = (control) => control.closest("[data-sortable] > li");

function askToMove(item, by) {
  const items = [...item.parentElement.children];
  if (by && items[items.indexOf(item) + by]) item.dispatchEvent(new CustomEvent("sort", { bubbles: true, detail: by }));
}

function drag(grip, start) {
  const item = itemOf(grip);
  const scroller = item.closest(".panel-slot");
  const items = [...item.parentElement.children];
  const from = items.indexOf(item);
  const boxes = items.map((each) => each.getBoundingClientRect());
  const scrolledAtStart = scroller.scrollTop;
  const dropped = new AbortController();
  let pointerY = start.clientY;
  let to = from;

  function place() {
    const y = pointerY + scroller.scrollTop - scrolledAtStart;
    const shift = Math.max(boxes[0].top - boxes[from].top, Math.min(y - start.clientY, boxes.at(-1).bottom - boxes[from].bottom));
    to = Math.max(0, boxes.findLastIndex((box) => box.top <= y));
    items.forEach((other, index) => {
      const makesRoom = index >= Math.min(from, to) && index <= Math.max(from, to);
      other.style.translate = `0 ${other === item ? shift : makesRoom * Math.sign(from - to) * boxes[from].height}px`;
    });
  }

  function scrollAtEdges() {
    if (dropped.signal.aborted) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    if (pointerY !== start.clientY) scroller.scrollTop += SCROLL_STEP * ((pointerY > bottom - EDGE) - (pointerY < top + EDGE));
    place();
    requestAnimationFrame(scrollAtEdges);
  }

  function drop({ type }) {
    place();
    dropped.abort();
    item.removeAttribute("data-dragged");
    for (const each of items) each.style.translate = "";
    if (type === "pointerup") askToMove(item, to - from);
  }

  const listen = (name, listener) => addEventListener(name, listener, { signal: dropped.signal });
  listen("pointermove", ({ clientY }) => (pointerY = clientY));
  listen("pointerup", drop);
  listen("pointercancel", drop);
  listen("keydown", (event) => event.key === "Escape" && drop(event));
  grip.setPointerCapture(start.pointerId);
  item.setAttribute("data-dragged", "");
  scrollAtEdges();
}

document.addEventListener("pointerdown", (event) => {
  const grip = event.target.closest("[data-grip]");
  if (grip && event.button === 0) drag(grip, event);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches("[data-grip]") || !KEYS[event.key]) return;
  event.preventDefault();
  askToMove(itemOf(event.target), KEYS[event.key]);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-sortable] [data-step]");
  if (button) askToMove(itemOf(button), Number(button.dataset.step));
});
