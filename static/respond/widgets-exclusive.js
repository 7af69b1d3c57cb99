// Ticking "None of these" unticks the other boxes, and ticking another unticks it.

import { form } from "./form.js";

// While capturing, so that conditions and totals see the boxes as they end up.
form.addEventListener(
  "input",
  ({ target }) => {
    if (target.type !== "checkbox" || !target.checked) return;
    const rivals = "exclusive" in target.dataset ? ":checked" : "[data-exclusive]";
    for (const box of target.closest(".choices")?.querySelectorAll(rivals) ?? []) box.checked = box === target;
  },
  { capture: true },
);
