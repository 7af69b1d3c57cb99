// A [data-copy] button copies the [data-copy-source] field of its [data-copy-group].

const CONFIRMATION_MS = 2000;

async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // navigator.clipboard is missing on plain http, and a browser may refuse it anywhere.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const label = button.querySelector("span");
  button.dataset.label ??= label.textContent;

  const copied = await copyFrom(button.closest("[data-copy-group]").querySelector("[data-copy-source]"));
  if (copied) button.focus();
  button.classList.toggle("copied", copied);
  label.textContent = copied ? button.dataset.copied : button.dataset.notCopied;
  setTimeout(() => {
    button.classList.remove("copied");
    label.textContent = button.dataset.label;
  }, CONFIRMATION_MS);
});
