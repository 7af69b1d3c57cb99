// Choosing a provider fills in what is known of it, and choosing a listed model fills in its name.
const form = document.getElementById("model-choice");

function showNote() {
  document.getElementById("provider-note").textContent = preset().note;
}

const preset = () => JSON.parse(document.getElementById("providers").textContent)[form.elements.provider.value];

form.addEventListener("change", ({ target }) => {
  if (target.id === "listed" && target.value) form.elements.model.value = target.value;
  if (target.name !== "provider") return;
  for (const name of ["base_url", "model", "context_tokens"]) form.elements[name].value = preset()[name];
  document.getElementById("verdict").replaceChildren();
  showNote();
});

if (form.elements.provider) showNote();
