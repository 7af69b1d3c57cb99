// Conditions and sums in a repeating group. As in forms_backend/definition/rows.py.

import { followers, OPERATIONS, read } from "./logic.js";

function isGiven(child, posted) {
  if (child.kind === "compound") return read(child, posted);
  const typed = posted.getAll(child.key).map((text) => text.trim()).filter(Boolean);
  return typed.length && `${typed.sort()}` !== `${child.preset?.sort()}`;
}

followers.group = (group, { step, worthOf, rules, posted, shown, answers, sums }) => {
  const blank = `${group.key}.ROW.`;
  const filled = [];
  for (const number of posted.getAll(group.key).filter(Boolean)) {
    const row = JSON.parse(JSON.stringify(group.elements).split(blank).join(`${group.key}.${number}.`));
    rules.elements.push(...row); // for whatever looks a question up by its key
    row.forEach(step);
    if (row.some((child) => shown.get(child.key) && isGiven(child, posted))) filled.push(row);
  }
  answers.set(group.key, filled.length ? true : null);
  group.elements.forEach(({ key }, column) => {
    const worths = filled.map((row) => worthOf(row[column].key)).filter(Boolean); // A blank date has none.
    sums.set(`${group.key}.${key.slice(blank.length)}`, worths.reduce(OPERATIONS.sum, [0n, 1n]));
  });
};
