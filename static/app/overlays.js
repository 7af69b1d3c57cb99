// Menus are popovers; dialogs arrive from the server in #dialog-slot.

const GAP = 4;

const buttonOf = (popover) => document.querySelector(`[popovertarget="${popover.id}"]`);

function place(menu) {
  const anchor = buttonOf(menu).getBoundingClientRect();
  const opensUpward = anchor.top > innerHeight / 2;
  menu.style.maxHeight = `${(opensUpward ? anchor.top : innerHeight - anchor.bottom) - 2 * GAP}px`;
  const width = parseFloat(getComputedStyle(menu).width) || 0;
  menu.style.right = `${innerWidth - Math.max(anchor.right, width + GAP)}px`;
  menu.style.top = opensUpward ? "auto" : `${anchor.bottom + GAP}px`;
  menu.style.bottom = opensUpward ? `${innerHeight - anchor.top + GAP}px` : "auto";
}

document.addEventListener("click", (event) => {
  const opening = event.target.closest("button")?.popoverTargetElement;
  if (opening?.matches(".menu")) place(opening);
  event.target.closest("button, a")?.closest(".menu")?.hidePopover();
});

addEventListener("resize", () => document.querySelectorAll(".menu:popover-open").forEach(place));

// Left open, a menu or the drawer would cover whatever the focus goes on to.
document.addEventListener("focusin", ({ target, relatedTarget }) => {
  if (!relatedTarget) return; // The page's own autofocus.
  for (const popover of document.querySelectorAll(":popover-open")) {
    if (!popover.contains(target) && target.popoverTargetElement !== popover) popover.hidePopover();
  }
});

// The chat's socket replaces the list of forms, with its menus, as soon as it connects.
let openMenuId;
document.addEventListener("htmx:wsBeforeMessage", () => (openMenuId = document.querySelector(".menu:popover-open")?.id));
document.addEventListener("htmx:wsAfterMessage", () => {
  const menu = openMenuId && document.getElementById(openMenuId);
  if (!menu || menu.matches(":popover-open")) return;
  place(menu);
  menu.showPopover();
});

// htmx drops the body of a 4xx reply, but a refusal aimed at the slot is a dialog that explains it.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "dialog-slot" && detail.xhr.status === 422) {
    detail.shouldSwap = true;
    detail.isError = false;
  }
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const dialog = target.id === "dialog-slot" && target.querySelector("dialog");
  if (!dialog) return;
  dialog.showModal();
  if (document.activeElement.matches("input")) document.activeElement.select();
});
