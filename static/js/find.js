// Adds a size check and a focus shortcut to the "Find my bug" pages.
import "./copy.js";
import { findAll } from "./dom.js";

// Refuse oversized text here: the server could not send it back, so it would be lost.
for (const field of findAll("[data-limit]", HTMLTextAreaElement)) {
  field.addEventListener("input", () => {
    const tooLarge = new Blob([field.value]).size > Number(field.dataset.limit);
    field.setCustomValidity(tooLarge ? (field.dataset.tooLarge ?? "") : "");
  });
}

// After copying a test, the next thing to do is to type its answer.
document.querySelector("[data-copy='#test-input']")?.addEventListener("click", () => {
  if (matchMedia("(pointer: fine)").matches) findAll("#output", HTMLElement)[0]?.focus();
});
