// Choosing a provider fills in its server, and says what password it wants.
const { provider, ...boxes } = Object.fromEntries(
  ["provider", "host", "port", "scheme"].map((name) => [name, document.getElementById(`id_${name}`)]),
);
const preset = () => JSON.parse(document.getElementById("providers").textContent)[provider.value];

provider?.addEventListener("change", () => {
  for (const [name, box] of Object.entries(boxes)) box.value = preset()[name];
  document.getElementById("verdict").replaceChildren();
  document.getElementById("id_provider_helptext").textContent = preset().note;
});
