// Menus are popovers; dialogs arrive from the server in #dialog-slot.

const GAP = 4;

function placeBeside(menu, button) {
  const anchor = button.getBoundingClientRect();
  const opensUpward = anchor.top > innerHeight / 2;
  menu.style.right = `${innerWidth - anchor.right}px`;
  menu.style.top = opensUpward ? "auto" : `${anchor.bottom + GAP}px`;
  menu.style.bottom = opensUpward ? `${innerHeight - anchor.top + GAP}px` : "auto";
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const opening = button?.popoverTargetElement;
  if (opening?.matches(".menu")) placeBeside(opening, button);
  event.target.closest("button, a")?.closest(".menu")?.hidePopover();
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
  dialog.querySelector("input")?.select();
});
