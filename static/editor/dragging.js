// Moves a question by the grip of the preview's toolbar. A line shows where it will land.

const EDGE = 56;
const SCROLL_STEP = 8;

export function drag(question, start, onDrop) {
  const page = question.ownerDocument;
  const view = page.defaultView;
  const questions = [...page.querySelectorAll(".question[data-key]")].filter((each) => each.offsetHeight);
  const dropped = new AbortController();
  let pointerY = start.clientY;
  let target = question;

  const isBelow = (other) => questions.indexOf(other) > questions.indexOf(question);

  function isPassed(other) {
    const { top, height } = other.getBoundingClientRect();
    return other !== question && isBelow(other) === pointerY > top + height / 2;
  }

  function place() {
    delete target.dataset.drop;
    const passed = questions.filter(isPassed);
    target = passed.findLast(isBelow) ?? passed[0] ?? question;
    if (target !== question) target.dataset.drop = isBelow(target) ? "after" : "before";
  }

  function scrollAtEdges() {
    if (dropped.signal.aborted) return;
    if (pointerY !== start.clientY) view.scrollBy(0, SCROLL_STEP * ((pointerY > view.innerHeight - EDGE) - (pointerY < EDGE)));
    place();
    requestAnimationFrame(scrollAtEdges);
  }

  function drop({ type }) {
    place();
    dropped.abort();
    delete target.dataset.drop;
    delete question.dataset.dragged;
    if (type === "pointerup" && target !== question) onDrop(target);
  }

  const listen = (name, listener) => page.addEventListener(name, listener, { signal: dropped.signal });
  listen("pointermove", ({ clientY }) => (pointerY = clientY));
  listen("pointerup", drop);
  listen("pointercancel", drop);
  listen("keydown", (event) => event.key === "Escape" && drop(event));
  start.currentTarget.setPointerCapture(start.pointerId);
  question.dataset.dragged = "";
  scrollAtEdges();
}
