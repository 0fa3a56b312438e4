// Keeps the paste box's line numbers in step with its text, and leads to a refused line.
import { find } from "./dom.js";

const form = find("#paste", HTMLFormElement);
const input = find("#input", HTMLTextAreaElement);
const gutter = find(".gutter", HTMLElement);

function numberLines() {
  input.rows = input.value.split("\n").length;
  gutter.textContent = Array.from({ length: input.rows }, (_, index) => index + 1).join("\n");
  input.scrollTop = 0;
}

/** @param {HTMLElement} mark */
function goToRefusedLine(mark) {
  const lineEnd = input.value.split("\n", Number(mark.dataset.line)).join("\n").length;
  input.setSelectionRange(lineEnd, lineEnd);
  input.focus({ preventScroll: true });
  const editor = find(".editor", HTMLElement);
  editor.scrollTop = mark.offsetTop - editor.clientHeight / 2;
}

input.addEventListener("input", numberLines);
input.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
// The Back button restores the text without an input event.
window.addEventListener("pageshow", () => {
  if (input.value !== input.defaultValue) numberLines();
});

const mark = gutter.querySelector("mark");
if (mark) goToRefusedLine(mark);
