// When the control that had the keyboard's focus is replaced, disabled or hidden, the focus goes to its successor.
// Otherwise the browser would drop it, and the next Tab would start from the top of the page.

const IDENTITY = ["id", "name", "value", "href", "hx-get", "hx-post", "popovertarget"];

let last = null;

const identity = (control) => [control.localName, ...IDENTITY.map((name) => control.getAttribute(name))].join();
const isUsable = (control) => control.getClientRects().length > 0 && !control.disabled;
const twinsOf = (control, region) =>
  [...(document.getElementById(region)?.querySelectorAll(control.localName) ?? [])].filter((other) => identity(other) === identity(control));

document.addEventListener("pointerdown", () => (last = null));
document.addEventListener("focusin", ({ target }) => {
  // A dialog or menu gives the focus back to what opened it.
  if (!target.matches(":focus-visible") || target.closest("dialog, .menu, .toast")) return;
  const region = target.parentElement.closest("[id]")?.id;
  last = { control: target, region, place: twinsOf(target, region).indexOf(target) };
});

export function keepFocus() {
  const isLost = document.activeElement === document.body || !isUsable(document.activeElement);
  if (!last || !isLost || document.querySelector("dialog[open]")) return;
  const { control, region, place } = last;
  const heirs = [control, twinsOf(control, region)[place], ...document.querySelectorAll("main [autofocus]"), document.querySelector("main")];
  heirs.find((heir) => heir && isUsable(heir))?.focus({ preventScroll: true });
}

for (const name of ["htmx:wsAfterMessage", "htmx:afterSettle", "htmx:afterRequest", "close"]) {
  // After the page's own listeners, which may know a better place.
  document.addEventListener(name, () => setTimeout(keepFocus), { capture: true });
}
