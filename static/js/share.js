// Runs the Share dialog. The server renders its whole content again after each change.
import { tell } from "./copy.js";
import { closest, find } from "./dom.js";
import { copyImage, fetchFile, save } from "./pictures.js";
import { RequestSlot, refusal } from "./player/slots.js";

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
 * Loads the dialog's content for a query. Requests run in order, so the last change wins.
 * @param {Record<string, unknown>} query
 */
function show(query) {
  waiting++;
  const reply = latest.then(() => slot.fetch([1], query)).finally(() => waiting--);
  latest = reply;
  return reply;
}

/** @type {(step: number, loop: { first: number, last: number } | null) => Promise<void>} */
export async function openShare(step, loop) {
  const reply = await show({
    step,
    ...(loop && { "loop-from": loop.first, "loop-to": loop.last }),
  });
  resetForm();
  if (reply === null) tell(refusal || dialog.dataset.failed);
  else dialog.showModal();
}

/**
 * Resets the fields to the server's values, because a morph keeps them as the user left them.
 * Needed after any request that did not come from the form itself.
 */
const resetForm = () => dialog.querySelector("form")?.reset();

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
    const button = closest(event, "a[data-do], [data-copy]");
    if (!waiting || !(button instanceof HTMLElement)) return;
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
  if (link.dataset.do === "show")
    show(Object.fromEntries(new URLSearchParams(link.search))).then(resetForm);
  if (link.dataset.do === "save")
    busyWith(link, async () => save(await fetchFile(link.href), link.download));
  if (link.dataset.do === "copy") {
    busyWith(link, async () =>
      (await copyImage(link.href)) ? link.dataset.copied : link.dataset.refused,
    );
  }
});
