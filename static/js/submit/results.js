// Shows results. The server words them from facts, and what the program printed is added here.
import { find, findAll } from "../dom.js";
import { page, post, words } from "./page.js";

/**
 * @typedef {{verdict: string, input: string | null, actual: string | null, errors: string | null}} Report
 * @typedef {{report: Report, facts: {line: number | null, sanitizer: {line: number} | null},
 *   printed?: string | null}} Outcome
 * @typedef {{number: number, verdict: string, cause: string | null, answer: string | null,
 *   printed: string, errors: string, line: number | null,
 *   fault: {kind: string, line: number} | null}} Trial
 */

const verdict = find("#verdict", HTMLElement);
const trials = find("#trials", HTMLElement);
const alert = find("#refusal", HTMLElement);
const retried = find("#retried", HTMLElement);

export function clearResults(keepsVerdict = false) {
  if (!keepsVerdict) {
    verdict.removeAttribute("data-report");
    verdict.replaceChildren();
  }
  trials.replaceChildren();
  retried.hidden = alert.hidden = true;
}

/** Shows an error, or hides it. @param {string | null} message */
export function showRefusal(message) {
  alert.hidden = !message;
  find("span", HTMLElement, alert).textContent = message;
}

/** Says how the input that failed last time has fared. @param {{verdict: string}} run */
export function showRetried(run) {
  retried.hidden = run.verdict === "unsupported";
  retried.dataset.verdict = run.verdict;
  retried.textContent = words(run.verdict === "accepted" ? "passesNow" : "stillFails");
}

/** Puts text into the slots of a fragment, and hides those that get none. */
function fill(/** @type {Element} */ root, /** @type {Record<string, unknown>} */ texts) {
  for (const slot of findAll("[data-slot]", HTMLElement, root)) {
    const text = texts[slot.dataset.slot ?? ""];
    slot.textContent = text ? String(text) : "";
    (slot.closest("[data-if-filled]") ?? slot).toggleAttribute("hidden", !text);
  }
}

/** @param {string | null} answer */
const shownAnswer = (answer) => (answer === "" ? words("noOutput") : answer);

/**
 * Shows an outcome, and returns the line of the source that it points to.
 * @param {Outcome} outcome
 * @param {AbortSignal} signal
 * @param {boolean} [isVerdict] False for a source that Run could not start.
 */
export async function showOutcome({ report, facts, printed }, signal, isVerdict = true) {
  const html = await post(page.verdict, facts);
  signal.throwIfAborted();
  const place = isVerdict ? verdict : trials;
  place.innerHTML = html;
  fill(place, { actual: shownAnswer(report.actual), errors: report.errors, printed });
  return facts.line ?? facts.sanitizer?.line ?? null;
}

/** Gives the verdict that is shown its JSON, which says that all is done. @param {object} report */
export function finishVerdict(report) {
  const link = verdict.querySelector("[data-link]")?.getAttribute("data-link") || null;
  if (verdict.childElementCount) verdict.dataset.report = JSON.stringify({ ...report, link });
}

/**
 * Shows a card for each example, or for each test of the user's own input, and returns their cases.
 * @type {(input: string, signal: AbortSignal) => Promise<unknown[]>}
 */
export async function showTrials(input, signal) {
  const html = await post(page.inputs, { input });
  signal.throwIfAborted();
  trials.innerHTML = html;
  return findAll("[data-case]", HTMLElement, trials).map((card) =>
    JSON.parse(card.dataset.case ?? ""),
  );
}

/** @param {Trial} trial */
export function showTrial({ number, verdict, cause, answer, printed, errors, line, fault }) {
  const card = findAll("[data-case]", HTMLDetailsElement, trials)[number];
  if (!card) return;
  card.dataset.verdict = verdict;
  card.open ||= verdict !== "accepted" && !trials.querySelector("[open]");
  const reasons = [
    cause && words(verdict === "unsupported" ? `obstacle-${cause}` : `limit-${cause}`),
    line && words("crashLine", { line }),
    fault && words(`fault-${fault.kind}`, fault),
  ];
  const reason = reasons.filter(Boolean).join(" ");
  const title = words(`verdict-${verdict}`);
  fill(card, { title, actual: shownAnswer(answer), printed, errors, reason });
}

/** Scrolls to the results if they are out of sight, as on a phone. */
export function revealResults() {
  const results = find("#results", HTMLElement);
  const { top } = results.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.5) results.scrollIntoView({ behavior: "smooth" });
}
