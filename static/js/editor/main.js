// Sets up the board editor. Every change is made by the server, which knows the rules.
import { closest, find, findAll } from "../dom.js";
import { save } from "../pictures.js";
import { connectBoard } from "./board.js";
import { keepWork } from "./keeping.js";
import { Session } from "./session.js";

const PAUSE_MS = 250;
const RETRY_MS = 3000;

const session = new Session();
const input = find("#input", HTMLTextAreaElement);
const numbers = findAll("[data-number]", HTMLInputElement);
let typing = 0;
let retry = 0;
const { keep, writeAddress } = keepWork(session, () => (typing ? input.value : undefined));

/** @param {string} action */
function showDraft(action) {
  const draft = find("#draft", HTMLElement);
  const text = draft.dataset.text ?? "";
  // Never overwrite text that the user is typing, or that says more than the board does.
  const isTyped = action === "type" || action === "blur";
  const isKept = isTyped && (document.activeElement === input || !saysOnly(text));
  if (!typing && !isKept) input.value = session.latestText ?? text;
  const isBehind = session.typed !== undefined;
  const isRefused = isBehind && !session.isUnsent;
  input.ariaInvalid = String(isRefused);
  for (const button of findAll(".source button", HTMLButtonElement)) button.disabled = isRefused;
  find("#editor", HTMLElement).classList.toggle("unsent", session.isUnsent);
  // Without an address, no kind of click can open the replay of the test before.
  if (isBehind) find("#play", HTMLElement).removeAttribute("href");
  if (!session.isBusy) showNumbers();
  find("#undo", HTMLElement).ariaDisabled = String(!session.canUndo);
  find("#redo", HTMLElement).ariaDisabled = String(!session.canRedo);
  clearTimeout(retry);
  if (session.isUnsent && !session.isBusy) retry = setTimeout(sendText, RETRY_MS);
}

/** Says whether the box holds just this input, however it is spaced, or a link. @param {string} text */
function saysOnly(text) {
  const plain = (/** @type {string} */ given) => given.toUpperCase().match(/\w+/g)?.join();
  return plain(input.value) === plain(text) || /^\s*\S+\/\S+\s*$/.test(input.value);
}

function showNumbers() {
  for (const field of numbers) {
    field.value = find("#draft", HTMLElement).getAttribute(`data-number-${field.id}`) ?? "";
  }
}

function sendText() {
  clearTimeout(typing);
  typing = 0;
  session.act({ action: "type", input: input.value });
}

/** Makes an edit, after any text that was typed before it. @param {import("./session.js").Query} query */
function act(query) {
  if (typing) sendText();
  session.act(query);
}

// The replay waits until the server has answered every edit. Copying and downloading take the text
// in the box, and so wait only for edits on the board.
document.addEventListener(
  "click",
  async (event) => {
    const button = closest(event, "#copy, #download, #play, a[href]");
    if (!(button instanceof HTMLElement)) return;
    const isPlay = button.matches("#play");
    if (typing || (isPlay && session.isUnsent && !session.isBusy && event.isTrusted)) sendText();
    if (isPlay ? !session.isBusy : !session.isEditingBoard || button.matches("a")) {
      find("#result", HTMLElement).textContent = input.value;
      if (button.matches("#play:not([href])")) input.focus();
      return writeAddress();
    }
    event.preventDefault();
    event.stopPropagation();
    await session.settled;
    button.click();
  },
  true,
);
// A click on the board comes after the text that was typed before it.
input.addEventListener("blur", () => {
  if (typing) sendText();
  // Replace a pasted link or messy text with the plain input.
  else if (!session.isBusy) showDraft("blur");
});
connectBoard(session);
session.addEventListener("change", (event) =>
  showDraft(event instanceof CustomEvent ? event.detail : ""),
);
input.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(sendText, PAUSE_MS);
  keep();
});
for (const field of numbers) {
  const send = () => {
    const number = Math.trunc(field.valueAsNumber);
    act(Number.isNaN(number) ? { action: "show" } : { action: field.id, number });
  };
  field.addEventListener("change", send);
  // The browser's own Undo, as from its menu, changes a field without a "change" event.
  field.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType.startsWith("history")) send();
  });
}
document.addEventListener("click", (event) => {
  const { action, direction = "" } = closest(event, "[data-action]")?.dataset ?? {};
  if (action) act({ action, direction, scale: find("#scale", HTMLSelectElement).value });
});
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || closest(event, "textarea")) return;
  if (event.code === "KeyY" || (event.code === "KeyZ" && event.shiftKey)) act({ action: "redo" });
  else if (event.code === "KeyZ") act({ action: "undo" });
  else return;
  event.preventDefault();
});
find("#undo", HTMLElement).onclick = () => act({ action: "undo" });
find("#redo", HTMLElement).onclick = () => act({ action: "redo" });
find("#download", HTMLElement).onclick = () =>
  save(new Blob([find("#result", HTMLElement).textContent]), "input.txt");
showDraft("");
