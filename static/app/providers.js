// Choosing a provider fills in its address, its usual model and its context size.
document.querySelector("select[name=provider]")?.addEventListener("change", ({ target }) => {
  const known = JSON.parse(document.getElementById("providers").textContent)[target.value];
  for (const name of ["base_url", "model"]) target.form.elements[name].value = known?.[name] ?? "";
  if (known) target.form.elements.context_tokens.value = known.context_tokens;
});
