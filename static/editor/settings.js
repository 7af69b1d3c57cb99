// The settings panel. The hex box holds the accent colour; the swatches and the picker only fill it in.

import { markUnsaved, slotOf } from "./panels.js";

const slot = slotOf("settings");
const input = (name) => document.getElementById(`setting-${name}`);

function showColour() {
  const box = input("accent_color");
  const digits = (box.value.trim() || box.placeholder).toLowerCase().replace(/^#/, "");
  const colour = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  if (/^#[0-9a-f]{6}$/.test(colour)) input("picker").value = colour;
  for (const swatch of slot.querySelectorAll("[data-swatch]")) swatch.setAttribute("aria-pressed", swatch.value === colour);
}

function setColour(colour) {
  const box = input("accent_color");
  box.value = colour === box.placeholder ? "" : colour;
  markUnsaved(box);
  showColour();
}

function removeImage(setting) {
  setting.querySelector("[type=hidden]").value = "";
  setting.querySelector("img").remove();
  setting.querySelector("[type=file]").focus();
  markUnsaved(setting);
}

function reveal(control) {
  control.closest("details")?.setAttribute("open", "");
}

slot.addEventListener("click", ({ target }) => {
  const swatch = target.closest("[data-swatch]");
  if (swatch) setColour(swatch.value);
  if (target.matches("[data-remove-image]")) removeImage(target.closest(".image-setting"));
});

slot.addEventListener("input", ({ target }) => {
  if (target === input("picker")) setColour(target.value);
  if (target === input("accent_color")) showColour();
  if (target === input("time_zone")) slot.querySelector("[data-zone]").textContent = target.selectedOptions[0].text;
});

slot.addEventListener("htmx:confirm", (event) => {
  if (event.target.matches("form") && slot.querySelector(".image-setting .htmx-request")) event.preventDefault();
});

slot.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.status === 422) Object.assign(detail, { shouldSwap: true, isError: false }); // also a refused image
});

slot.addEventListener("htmx:afterSwap", () => {
  slot.querySelectorAll(".field .error").forEach(reveal);
  showColour();
});
