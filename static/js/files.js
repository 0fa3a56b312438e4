/**
 * Calls `take` with a file that is chosen in the field, or dropped anywhere on the page.
 * @param {HTMLElement} target Gets the class "dropping" while a file is over the page.
 * @param {HTMLInputElement} field
 * @param {(file: File) => void} take
 */
export function onFile(target, field, take) {
  field.addEventListener("change", () => {
    const [file] = field.files ?? [];
    field.value = "";
    if (file) take(file);
  });
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("dropping");
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) target.classList.remove("dropping");
  });
  document.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
