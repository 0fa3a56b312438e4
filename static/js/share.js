// Runs the Share dialog. The server renders its whole content again after each change.
import { tell } from "./copy.js";
import { closest, find } from "./dom.js";
import { copyImage, fetchFile, save } from "./pictures.js";
import { RequestSlot, refusal } from "./player/slots.js";

const RETRY_MS = 2000;

const dialog = find("#sharing", HTMLDialogElement);
const slot = new RequestSlot(find("#share-body", HTMLElement));
const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: dialog.dataset.styles,
});
const styled = new Promise((resolve) => {
  styles.onload = styles.onerror = resolve;
  document.head.append(styles);
});
/** @type {Promise<unknown>} */
let latest = styled;
let waiting = 0;
/**
 * Repeats a lost request. It is set for as long as the links are older than the fields.
 * @type {(() => unknown) | null}
 */
let lost = null;
let retry = 0;

/**
 * Loads the dialog's content for a query. Requests run in order, so the last change wins.
 * @param {object} query
 * @param {boolean} resets Whether the fields take the server's values, which a morph leaves alone.
 */
function show(query, resets = false) {
  waiting++;
  latest = latest.then(async () => {
    const reply = await slot.fetchPatiently(query);
    waiting--;
    if (resets && reply !== null) dialog.querySelector("form")?.reset();
    markLost(reply === null && dialog.open ? () => show(query, resets) : null);
    return reply;
  });
  return latest;
}

/** Says that the content is out of date, and keeps asking for it. @param {typeof lost} repeat */
function markLost(repeat) {
  lost = repeat;
  dialog.classList.toggle("out-of-date", Boolean(lost));
  clearTimeout(retry);
  if (lost) retry = setTimeout(sendAgain, RETRY_MS);
}

const sendAgain = () => lost && !waiting && dialog.open && lost();

/** @type {(step: number, loop: { first: number, last: number } | null) => Promise<void>} */
export async function openShare(step, loop) {
  const range = loop && { "loop-from": loop.first, "loop-to": loop.last };
  // The look that was chosen before is not asked for again.
  const form = dialog.querySelector("form");
  const look = [...(form ? new FormData(form) : [])].filter(([name]) =>
    dialog.querySelector(`#share-look [name="${name}"]`),
  );
  const reply = await show({ step, ...range, ...Object.fromEntries(look) }, true);
  if (reply === null) tell(refusal || dialog.dataset.failed);
  else dialog.showModal();
}

const showForm = () =>
  show(Object.fromEntries(new FormData(find("form", HTMLFormElement, dialog))));

/** @type {(link: HTMLElement | SVGElement, work: () => Promise<string | undefined>) => Promise<void>} */
async function busyWith(link, work) {
  if (link.ariaBusy === "true") return;
  const status = find("#share-status", HTMLElement);
  link.ariaBusy = "true";
  status.textContent = status.dataset.working ?? "";
  try {
    status.textContent = (await work()) ?? "";
  } catch (error) {
    status.textContent =
      (error instanceof Error && String(error.cause ?? "")) || (dialog.dataset.failed ?? "");
  }
  link.ariaBusy = "false";
}

// Clicking a button right after editing a field sends that change first. Hold the click until the
// reply has updated the links.
dialog.addEventListener(
  "click",
  async (event) => {
    const button = closest(event, ".share-result :is(a, [data-copy]), a[data-do]");
    if (!(button instanceof HTMLElement)) return;
    sendAgain();
    if (!waiting) return;
    event.preventDefault();
    event.stopPropagation();
    if ((await latest) === null) tell(refusal || dialog.dataset.failed);
    else if (button.isConnected) button.click();
  },
  true,
);
dialog.addEventListener("change", showForm);
dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  showForm();
});
dialog.addEventListener("click", (event) => {
  if (closest(event, "#close-share")) dialog.close();
  const link = closest(event, "a[data-do]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  if (link.dataset.do === "show") show(Object.fromEntries(new URLSearchParams(link.search)), true);
  if (link.dataset.do === "save")
    busyWith(link, async () => save(await fetchFile(link.href), link.download));
  if (link.dataset.do === "copy") {
    busyWith(link, async () =>
      (await copyImage(link.href)) ? link.dataset.copied : link.dataset.refused,
    );
  }
});
