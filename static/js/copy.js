// Makes a button with data-copy="SELECTOR" copy the selected link's address or element's text.
import { closest, find } from "./dom.js";

const TOAST_MS = 3000;
const toast = find("#toast", HTMLElement);
const toastHome = toast.parentElement;
let toastTimer = 0;

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no navigator.clipboard over plain HTTP, except on localhost.
    return copyByCommand(text);
  }
}

/** @param {string} text */
function copyByCommand(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "visually-hidden";
  field.style.position = "fixed";
  field.readOnly = true;
  field.value = text;
  // The field must go inside an open dialog, because everything outside one is inert.
  (document.querySelector("dialog:modal") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
function offerToCopyByHand(text) {
  const field = find("#copy-by-hand-text", HTMLTextAreaElement);
  field.value = text;
  find("#copy-by-hand", HTMLDialogElement).showModal();
  field.select();
}

/** Shows a message in the toast for a few seconds. @param {string} [message] */
export function tell(message = "") {
  const place = document.querySelector("dialog:modal") ?? toastHome;
  if (toast.parentElement !== place) place?.append(toast);
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
}

/**
 * Copies the text and confirms with a toast. If that fails, shows the text to copy by hand.
 * @type {(text: string, button: HTMLElement | SVGElement) => Promise<void>}
 */
export async function copyAndTell(text, button) {
  if (await copy(text)) tell(button.dataset.copied ?? toast.dataset.copied);
  else offerToCopyByHand(text);
}

document.addEventListener("click", (event) => {
  const button = closest(event, "[data-copy]");
  if (!button?.dataset.copy) return;
  const source = find(button.dataset.copy, HTMLElement);
  copyAndTell(source instanceof HTMLAnchorElement ? source.href : source.textContent, button);
});
