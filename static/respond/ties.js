// Dates in order, and options that go with an earlier answer. As in forms_backend/definition/ties.py.

import { refusals } from "./logic.js";

function breaksTie({ key, not_before, depends_on }, answer, answers, form) {
  const chosen = depends_on ? [...form.querySelectorAll(`[data-key="${CSS.escape(key)}"] :checked`)] : [];
  const parents = chosen.map((one) => one.closest("[data-parent]")?.dataset.parent);
  return (not_before && answer < (answers.get(not_before) ?? "")) || parents.some((one) => one && one !== answers.get(depends_on));
}

refusals.push(breaksTie);
