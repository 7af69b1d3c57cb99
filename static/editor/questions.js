// What the buttons of the outline, of a question's editor and of the preview's toolbar do.

import "./controls.js";
import "./pictures.js";
import "./sorting.js";
import "./undoing.js";
import { choose, isBusy, isUnsaved, load, narrow, seenRevision, slotOf, state } from "./panels.js";

const slot = slotOf("questions");
const panel = () => slot.querySelector("[data-panel]");
const addressOf = (path, query) => `${state().questions}${path}${query ? `?${new URLSearchParams(query)}` : ""}`;
const change = (revision, values) =>
  htmx.ajax("POST", state().questions, { source: slot, target: slot, values: { revision, ...values } });

async function backToOutline() {
  const key = panel().dataset.key;
  await load(slot, state().questions);
  (document.getElementById(`name-${key}`) ?? document.getElementById("outline-title"))?.focus();
}

const ACTIONS = {
  outline: backToOutline,
  title: () => load(slot, addressOf("title/")),
  edit: (key) => load(slot, addressOf("edit/", { key })),
  add: (key) => load(slot, addressOf("new/", key && { after: key })),
  into: (key) => load(slot, addressOf("new/", { into: key })),
  unwrap: (key, revision) => change(revision, { action: "unwrap", key }),
  duplicate: (key, revision) => change(revision, { action: "duplicate", key }),
  delete: (key, revision) => change(revision, { action: "delete", key }),
  up: (key, revision) => change(revision, { action: "move", key, by: -1 }),
  down: (key, revision) => change(revision, { action: "move", key, by: 1 }),
  drop: ({ key, onto }, revision) => change(revision, { action: "move", key, onto }),
};

// Whatever is on its way to the panel arrives first.
async function settled() {
  while (isBusy(slot)) await new Promise(requestAnimationFrame);
}

// Leaving an editor saves it. If that is refused, the editor stays and says why.
async function savedFirst() {
  await settled();
  if (isUnsaved(slot)) panel().requestSubmit();
  await settled();
  return !isUnsaved(slot);
}

export async function act(name, key, revision = seenRevision()) {
  const staysInPreview = narrow.matches && ["up", "down", "drop"].includes(name);
  if (!staysInPreview) choose("pane", "questions");
  if (name === "edit" && panel()?.dataset.key === key) return document.getElementById("edit-label").focus();
  const wasUnsaved = isUnsaved(slot);
  if (await savedFirst()) await ACTIONS[name](key, wasUnsaved ? panel().dataset.revision : revision);
  if (slot.querySelector("[data-refusal]")) choose("pane", "questions");
  else if (!slot.contains(document.activeElement)) slot.querySelector("[data-return]")?.focus();
}

slot.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-act]");
  if (button) act(button.dataset.act, button.closest("[data-key]")?.dataset.key, panel().dataset.revision);
});

slot.addEventListener("sort", async ({ target, detail: by }) => {
  const { key } = target.dataset;
  if (!key) return;
  await settled();
  await change(panel().dataset.revision, { action: "move", key, by });
  if (slot.contains(document.activeElement)) document.activeElement.scrollIntoView({ block: "nearest" });
});
