// Sets up the board editor. Every change is made by the server, which knows the rules.
import { closest, find, findAll } from "../dom.js";
import { save } from "../pictures.js";
import { connectBoard } from "./board.js";
import { Session } from "./session.js";

const PAUSE_MS = 250;

const session = new Session();
const input = find("#input", HTMLTextAreaElement);
const numbers = findAll("[data-number]", HTMLInputElement);
let typing = 0;
let addressTimer = 0;

/** @param {string} action */
function showDraft(action) {
  const draft = find("#draft", HTMLElement);
  // Never overwrite text that the user is typing, even if it is invalid.
  if (action !== "type" && !typing) input.value = session.refused ?? draft.dataset.text ?? "";
  input.ariaInvalid = String("refused" in draft.dataset);
  for (const button of findAll(".source button", HTMLButtonElement)) {
    button.disabled = session.refused !== undefined;
  }
  for (const field of session.isBusy ? [] : numbers) {
    field.value = draft.getAttribute(`data-number-${field.id}`) ?? "";
  }
  find("#undo", HTMLElement).ariaDisabled = String(!session.canUndo);
  find("#redo", HTMLElement).ariaDisabled = String(!session.canRedo);
  for (const link of findAll("[data-switch]", HTMLAnchorElement))
    link.search = `${draftQuery()}&${link.dataset.switch}`;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, PAUSE_MS);
}

// The address holds the draft, so that it survives a reload, Back or a change of language.
const draftQuery = () => `?input=${session.draft.token}`;
const writeAddress = () => history.replaceState(null, "", draftQuery());

function sendText() {
  clearTimeout(typing);
  typing = 0;
  session.act({ action: "type", input: input.value });
}

// Copying, downloading or following a link waits until the server has answered every edit.
document.addEventListener(
  "click",
  async (event) => {
    const button = closest(event, "#copy, #download, a[href]");
    if (!(button instanceof HTMLElement)) return;
    if (typing) sendText();
    if (!session.isBusy) return writeAddress();
    event.preventDefault();
    event.stopPropagation();
    await session.settled;
    if (session.refused === undefined || !button.matches("#play")) button.click();
  },
  true,
);
connectBoard(session);
session.addEventListener("change", (event) =>
  showDraft(event instanceof CustomEvent ? event.detail : ""),
);
input.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(sendText, PAUSE_MS);
});
// When the user leaves the box, replace a pasted link or messy text with the plain input.
input.addEventListener("blur", () => {
  if (!typing && !session.isBusy) showDraft("");
});
for (const field of numbers) {
  field.addEventListener("change", () => {
    const number = Math.trunc(field.valueAsNumber);
    session.act(Number.isNaN(number) ? { action: "show" } : { action: field.id, number });
  });
}
document.addEventListener("click", (event) => {
  const { action, direction = "" } = closest(event, "[data-action]")?.dataset ?? {};
  if (action) session.act({ action, direction, scale: find("#scale", HTMLSelectElement).value });
});
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || closest(event, "textarea, [type=number]")) return;
  if (event.code === "KeyY" || (event.code === "KeyZ" && event.shiftKey)) session.redo();
  else if (event.code === "KeyZ") session.undo();
  else return;
  event.preventDefault();
});
find("#undo", HTMLElement).onclick = () => session.undo();
find("#redo", HTMLElement).onclick = () => session.redo();
find("#download", HTMLElement).onclick = () =>
  save(new Blob([session.draft.text ?? ""]), "input.txt");
showDraft("");
