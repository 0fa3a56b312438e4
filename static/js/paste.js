// Runs the paste box: numbers its lines, asks for its preview and accepts dropped files.
import { closest, find } from "./dom.js";
import { onFile } from "./files.js";
import { judgeOffered, offerToJudge } from "./pasted-source.js";
import { follow, waitAskedBy } from "./progress.js";
import { handOver, isSource, languageOfFile, takeOver } from "./source.js";

const PAUSE_MS = 200;

const form = find("#paste", HTMLFormElement);
const input = find("#input", HTMLTextAreaElement);
const puzzle = find("#puzzle", HTMLSelectElement);
const gutter = find(".gutter", HTMLElement);
const preview = find("#preview", HTMLElement);
/** The most that a preview sends. One past the limit is enough for the server to refuse it. */
const enough = Number(form.dataset.limit) + 1;
/** @type {File | null} */
let file = null;
let timer = 0;
let numbering = 0;
/** Whether the next preview is the second, which also plays the run for its answer. */
let plays = false;
/** @type {WeakMap<object, () => void>} */
const stopFollowing = new WeakMap();

/** @param {number} marked */
function numberLines(marked = 0) {
  const lines = input.value.length < enough ? input.value.split("\n").length : 1;
  input.rows = lines <= Number(form.dataset.mostLines) + 1 ? lines : 1;
  const count = Math.max(input.rows, marked);
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const mark = Object.assign(document.createElement("mark"), { textContent: marked });
  const above = marked ? [numbers.slice(0, marked - 1).join("\n"), mark] : [];
  gutter.replaceChildren(...above, numbers.slice(marked).join("\n"));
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

const holdsCode = () => input.value.length < enough && isSource(input.value);

function askForPreview(playing = false) {
  clearTimeout(timer);
  plays = playing;
  const isCode = !file && holdsCode();
  offerToJudge(isCode ? input.value : null);
  if (!isCode && (file || input.value.trim())) htmx.trigger(preview, "preview");
  else preview.replaceChildren();
}

function textChanged() {
  document.querySelector("#refusal")?.remove();
  input.removeAttribute("aria-invalid");
  input.removeAttribute("aria-describedby");
  // A phone's keyboard may paste with an event for each line.
  cancelAnimationFrame(numbering);
  numbering = requestAnimationFrame(() => numberLines());
  // The server stops work on a preview that is dropped.
  htmx.trigger(preview, "htmx:abort");
  clearTimeout(timer);
  timer = setTimeout(askForPreview, PAUSE_MS);
}

/** Replaces the box's text as an edit, so that Ctrl-Z can undo it. @param {string} text */
function replaceText(text) {
  input.focus();
  input.select();
  if (!input.value || !document.execCommand("insertText", false, text)) input.value = text;
  textChanged();
}

htmx.process(preview);
preview.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const body = /** @type {FormData} */ (ctx.request.body);
  body.set("puzzle", puzzle.value);
  if (file) body.set("file", file.slice(0, enough), file.name);
  else body.set("input", input.value.slice(0, enough));
  if (plays) body.set("play", "1");
  stopFollowing.set(ctx, follow(preview.getAttribute("hx-post") ?? ""));
  file = null;
});
preview.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  stopFollowing.get(ctx)?.();
  const sentFile = /** @type {FormData} */ (ctx.request.body).get("file");
  const wait = waitAskedBy(ctx.response);
  if (wait) {
    preview.textContent = preview.dataset.busy ?? "";
    if (sentFile instanceof File) file = sentFile;
    clearTimeout(timer);
    timer = setTimeout(askForPreview, wait);
    return;
  }
  const isUnplayed = ctx.response?.status === 200 && preview.querySelector("[data-unplayed]");
  if (isUnplayed && !sentFile) askForPreview(true);
  const text = preview.querySelector("#file-text");
  if (sentFile && ctx.response?.status !== 200) preview.textContent = preview.dataset.failed ?? "";
  else if (sentFile && text instanceof HTMLInputElement) replaceText(text.value);
  else if (!sentFile && !input.value.trim()) preview.replaceChildren();
  else numberLines(Number(preview.querySelector("[data-line]")?.getAttribute("data-line") ?? 0));
});

onFile(form, find("#file", HTMLInputElement), (chosen) => {
  if (languageOfFile(chosen.name) && chosen.size < enough) {
    preview.replaceChildren();
    offerToJudge(chosen);
    judgeOffered();
    return;
  }
  file = chosen;
  askForPreview();
});
input.addEventListener("input", textChanged);
puzzle.addEventListener("change", textChanged);
preview.addEventListener("click", (event) => {
  const slug = closest(event, "[data-read-as]")?.dataset.readAs;
  if (!slug) return;
  puzzle.value = slug;
  askForPreview();
});
input.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
// Do not submit oversized text: the server could not send it back, so it would be lost.
form.addEventListener("submit", (event) => {
  const isCode = holdsCode();
  if (isCode && event.submitter?.hasAttribute("formaction")) {
    // A switch of language or theme submits the form, but code must stay in the browser.
    handOver(input.value);
    form.addEventListener("formdata", ({ formData }) => formData.set("input", ""), { once: true });
    return;
  }
  if (!isCode && input.value.length < enough) {
    clearTimeout(timer);
    htmx.trigger(preview, "htmx:abort");
    return;
  }
  event.preventDefault();
  askForPreview();
  if (isCode) judgeOffered();
});
// The Back button restores the text without an input event.
window.addEventListener("pageshow", () => {
  if (input.value !== input.defaultValue) textChanged();
});

const code = takeOver();
if (typeof code === "string") replaceText(code);
const mark = gutter.querySelector("mark");
if (mark) goToRefusedLine(mark);
else if (!document.querySelector("#refusal")) askForPreview();
