// A pad to sign on. The strokes are posted as an SVG path of whole numbers.

import { setUpEach } from "./form.js";
import { announceChange } from "./widgets-parts.js";

const SMALLEST_STEP = 3;

function setUp(pad) {
  const [surface, clear] = [pad.querySelector("svg"), pad.querySelector("button")];
  const question = pad.closest("[data-key]");
  const field = question.querySelector("[type=hidden]");
  const { width, height } = surface.viewBox.baseVal;
  let last = null;

  function show(strokes) {
    if (strokes.length > Number(pad.dataset.longest)) return;
    field.value = strokes;
    surface.firstElementChild.setAttribute("d", strokes);
    clear.hidden = !strokes;
  }

  function pointOf(event) {
    const box = surface.getBoundingClientRect();
    const within = (share, size) => Math.round(Math.min(Math.max(share, 0), 1) * size);
    return [within((event.clientX - box.left) / box.width, width), within((event.clientY - box.top) / box.height, height)];
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    last = pointOf(event);
    show(`${field.value}M${last.join(" ")}L${last.join(" ")}`);
  });
  surface.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!last || !event.isPrimary || Math.hypot(point[0] - last[0], point[1] - last[1]) < SMALLEST_STEP) return;
    last = point;
    show(`${field.value}L${point.join(" ")}`);
  });
  surface.addEventListener("lostpointercapture", () => {
    last = null;
    announceChange(field);
  });
  clear.addEventListener("click", () => {
    show("");
    question.querySelector("[type=text]").focus({ preventScroll: true });
    announceChange(field);
  });
  show(field.value);
  pad.hidden = false;
}

setUpEach(".pad", setUp);
