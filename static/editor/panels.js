// The tabs beside the preview, and the panels that they load. A panel follows the draft until something is typed in it.

const build = document.querySelector(".build");

export const narrow = matchMedia("(max-width: 860px)");
export const state = () => document.getElementById("chat-state").dataset;
export const slotOf = (name) => document.getElementById(`${name}-panel`);
export const isUnsaved = (slot) => Boolean(slot.querySelector("[data-unsaved]"));
export const isBusy = (slot) => slot.matches(".htmx-request, :has(.htmx-request)");
export const markUnsaved = (control) => control.closest("form[data-panel]")?.setAttribute("data-unsaved", "");
export const announce = (text) => (document.getElementById("panel-news").textContent = text);
export const load = (slot, address) => htmx.ajax("GET", address, { source: slot, target: slot });

export function choose(name, value) {
  build.dataset[name] = value;
  for (const button of build.querySelectorAll(`[data-choose="${name}"]`)) {
    button.setAttribute("aria-pressed", button.value === value);
  }
}

// A save is answered before the socket tells of it, so a panel may be ahead of the rest of the page.
export function seenRevision() {
  const panels = [...build.querySelectorAll("[data-panel]")].map((panel) => panel.dataset);
  return Math.max(...[state(), ...panels.filter(isOfThisForm)].map(({ revision }) => Number(revision)));
}

// The chat may have turned to another form since a panel was loaded.
const isOfThisForm = ({ panel }) => panel.startsWith(state().url);
const refreshing = new WeakSet();

export function followRevision() {
  const slot = slotOf(build.dataset.pane);
  if (!slot || isUnsaved(slot) || isBusy(slot) || slot.querySelector("[name=despite]")) return;
  const shown = [slot.querySelector("[data-panel]")?.dataset].find((panel) => panel && isOfThisForm(panel));
  if (shown && Number(shown.revision) >= Number(state().revision)) return;
  refreshing.add(slot);
  load(slot, shown?.panel ?? state()[build.dataset.pane]).finally(() => refreshing.delete(slot));
}

build.addEventListener("click", ({ target }) => {
  const chosen = target.closest("[data-choose]");
  if (!chosen) return;
  choose(chosen.dataset.choose, chosen.value);
  followRevision();
});
narrow.addEventListener("change", () => build.dataset.pane === "preview" && choose("pane", "chat"));

for (const slot of build.querySelectorAll(".panel-slot")) {
  let place;

  slot.addEventListener("input", ({ target }) => target.name && markUnsaved(target));
  // The reply to a post replaces the panel, and would take with it whatever was typed meanwhile.
  slot.addEventListener("beforeinput", (event) => event.target.closest("form.htmx-request") && event.preventDefault());

  // A half-typed day or time would be sent as a blank, which clears it.
  slot.addEventListener("htmx:confirm", (event) => {
    const unfinished = [...(event.target.elements ?? [])].find((control) => control.validity.badInput);
    if (!unfinished) return;
    event.preventDefault();
    unfinished.closest("details")?.setAttribute("open", "");
    unfinished.reportValidity();
  });

  slot.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target !== slot) return;
    // A refusal is the panel again, with the reason and what was typed.
    if (detail.xhr.status === 422) Object.assign(detail, { shouldSwap: true, isError: false });
    // One that is no panel, such as for lack of access, opens as a dialog over what was typed.
    if (detail.serverResponse.includes("<dialog")) detail.target = document.getElementById("dialog-slot");
    if (refreshing.has(slot) && isUnsaved(slot)) detail.shouldSwap = false; // Typing began while it was fetched.
    place = {
      address: slot.querySelector("[data-panel]")?.dataset.panel,
      top: slot.scrollTop,
      open: [...slot.querySelectorAll("details[id][open]")].map((details) => details.id),
      focused: slot.contains(document.activeElement) && document.activeElement.id,
    };
  });

  slot.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target !== slot) return;
    const isSamePanel = slot.querySelector("[data-panel]")?.dataset.panel === place.address;
    if (isSamePanel) for (const id of place.open) document.getElementById(id)?.setAttribute("open", "");
    slot.scrollTop = isSamePanel ? place.top : 0;
    const focus = slot.querySelector("[data-refusal]") ?? (!refreshing.has(slot) && slot.querySelector("[data-focus]"));
    if (focus) focus.focus();
    else if (place.focused) document.getElementById(place.focused)?.focus({ preventScroll: true });
    const news = slot.querySelector("[data-news]");
    if (news) announce(news.textContent);
    setTimeout(followRevision); // The draft may have moved on while this was on its way.
  });
}

// Publishing would leave out what is typed but not saved, perhaps in a panel that is out of sight.
export const unsavedPanel = () =>
  ["questions", "settings"].find((name) => {
    const panel = slotOf(name).querySelector("[data-panel]");
    return isUnsaved(slotOf(name)) && isOfThisForm(panel.dataset);
  });

export function askToSave() {
  const name = unsavedPanel();
  if (!name) return;
  choose("pane", name);
  const save = slotOf(name).querySelector("[data-before-publishing]");
  save.setCustomValidity(save.dataset.beforePublishing);
  save.reportValidity();
  save.addEventListener("blur", () => save.setCustomValidity(""), { once: true });
}

function holdBackPublishing(event) {
  if (!event.target.closest("[data-publishes]") || !unsavedPanel()) return;
  event.stopPropagation();
  askToSave();
}

document.addEventListener("click", holdBackPublishing, { capture: true });
addEventListener("beforeunload", (event) => isUnsaved(build) && event.preventDefault());
