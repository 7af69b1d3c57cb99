// In the dialog that sets a status, one box ticks or unticks everyone.

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-ticks-all]")) return;
  for (const box of target.form.querySelectorAll("[name=response]")) box.checked = target.checked;
});
