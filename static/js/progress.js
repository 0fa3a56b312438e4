// Shows how far the server has got with a request that takes more than a second.
//
// Asking the server also tells a slow request from a lost one, and a slow server from a lost one.
import { find } from "./dom.js";

const SHOW_AFTER_MS = 1000;
const ASK_EVERY_MS = 600;
/** A request is lost if the server has not known of it, or has not answered, for this long. */
const LOST_AFTER_MS = 4000;

const box = document.querySelector("#working");
/** The slow requests that are shown. The box tells of the first. @type {Set<object>} */
const shown = new Set();

/** Whether some request has been on its way for more than a second. */
export const isSlow = () => shown.size > 0;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @type {(request: object, state: string, share?: number | null) => void} */
function show(request, state, share = null) {
  shown.add(request);
  if (!(box instanceof HTMLElement) || [...shown][0] !== request) return;
  const place = document.querySelector("dialog:modal") ?? document.body;
  if (box.parentElement !== place) place.append(box);
  const [label, bar] = [find("span", HTMLElement, box), find("progress", HTMLProgressElement, box)];
  const text = box.dataset[state] ?? box.dataset.running ?? "";
  if (label.textContent !== text) label.textContent = text;
  if (share) bar.value = share;
  else bar.removeAttribute("value");
  box.hidden = false;
}

/** @param {object} request */
function hide(request) {
  shown.delete(request);
  if (box instanceof HTMLElement && !shown.size) box.hidden = true;
}

/**
 * Follows a request from now on, and returns the function to call when it has ended.
 * @param {string} address
 * @param {{ isQuiet?: boolean, onLost?: () => void }} [options] A quiet request is never shown.
 */
export function follow(address, { isQuiet = false, onLost } = {}) {
  const request = { hasEnded: false };
  const ask = async () => {
    const root = box instanceof HTMLElement ? (box.dataset.root ?? "") : "";
    let path = new URL(address, location.href).pathname.slice(root.length);
    if (!isQuiet) show(request, "running");
    for (let known = Date.now(); !request.hasEnded; await sleep(ASK_EVERY_MS)) {
      const {
        state = "none",
        share,
        moved,
      } = await fetch(`${root}/progress${path}`, {
        signal: AbortSignal.timeout(LOST_AFTER_MS),
      })
        .then((reply) => reply.json())
        .catch(() => ({}));
      if (request.hasEnded) return;
      // A paste is sent on to its replay, and the work is done there.
      path = moved ?? path;
      if (state !== "none") known = Date.now();
      if (!isQuiet) show(request, state, share);
      if (onLost && Date.now() - known >= LOST_AFTER_MS) return onLost();
    }
  };
  const timer = setTimeout(ask, SHOW_AFTER_MS);
  return () => {
    request.hasEnded = true;
    clearTimeout(timer);
    hide(request);
  };
}

/**
 * Returns how many milliseconds a busy server asks us to wait, or 0 if the reply is no such refusal.
 * @param {{ status: number, headers: Headers } | undefined} reply
 */
export function waitAskedBy(reply) {
  const seconds = reply?.status === 503 ? Number(reply.headers.get("Retry-After")) : 0;
  // Spread out, so that a whole class does not come back in the same moment.
  return 1000 * seconds * (1 + Math.random() / 2) || 0;
}

/** Says that the server is busy, for as long as it asked us to wait. @param {number} milliseconds */
export async function waitOut(milliseconds) {
  const wait = {};
  show(wait, "queued");
  await sleep(milliseconds);
  hide(wait);
}

/**
 * Fetches with progress shown, and tries again for as long as the server is busy.
 * @type {(address: string, options?: RequestInit) => Promise<Response>}
 */
export async function fetchPatiently(address, options) {
  for (;;) {
    const reply = await fetch(address, options).finally(follow(address));
    const wait = waitAskedBy(reply);
    if (!wait) return reply;
    await waitOut(wait);
  }
}
