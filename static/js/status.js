// Remembers which puzzles were tried or solved, and shows it. The stored format is released.
import { findAll } from "./dom.js";
import { recall, remember } from "./remembered.js";

/** Returns "accepted", "tried" or "". @param {string} slug */
function statusOf(slug) {
  // A draft from before statuses were kept still tells of a failure.
  const hasFailed = () => /"failing":"[^"]/.test(recall(`draft:${slug}`) ?? "");
  return recall(`status:${slug}`) ?? (hasFailed() ? "tried" : "");
}

/** Notes a verdict. A puzzle stays solved. @type {(slug: string, verdict: string) => void} */
export function noteVerdict(slug, verdict) {
  const isSolved = verdict === "accepted" || statusOf(slug) === "accepted";
  remember(`status:${slug}`, isSolved ? "accepted" : "tried");
  showStatuses();
}

function showStatuses() {
  const badges = findAll("[data-status-of]", HTMLElement);
  for (const badge of badges) {
    badge.dataset.status = statusOf(badge.dataset.statusOf ?? "");
    for (const part of findAll("span", HTMLElement, badge)) {
      part.hidden = part.className !== `is-${badge.dataset.status}`;
    }
  }
  const solved = badges.filter((badge) => badge.dataset.status === "accepted");
  document.querySelector("#solved-count")?.replaceChildren(String(solved.length));
  for (const list of findAll("[data-suggests]", HTMLElement)) suggest(list);
}

/** Shows a list's first few puzzles that are not solved. @param {HTMLElement} list */
function suggest(list) {
  const items = findAll("[data-suggested]", HTMLElement, list);
  const slugOf = (/** @type {HTMLElement} */ item) => item.dataset.suggested ?? "";
  const back = list.querySelector("#back-to-set");
  const set = back && openedSet(list.dataset.after ?? "");
  if (set && back instanceof HTMLAnchorElement) [back.search, back.hidden] = [set.query, false];
  const ofTheSet = set?.slugs.flatMap((slug) => items.filter((item) => slugOf(item) === slug));
  const unsolved = [...(ofTheSet ?? []), ...items].filter(
    (item) => statusOf(slugOf(item)) !== "accepted",
  );
  const shown = unsolved.slice(0, Number(list.dataset.suggests));
  for (const item of items) item.hidden = !shown.includes(item);
  list.querySelector(".all-solved")?.toggleAttribute("hidden", unsolved.length > 0);
}

/**
 * Returns the set that was last opened in this tab, if it has a puzzle.
 * @type {(slug: string) => { query: string, slugs: string[] } | null}
 */
function openedSet(slug) {
  try {
    const set = JSON.parse(sessionStorage.getItem("set") ?? "");
    return set.slugs.includes(slug) ? set : null;
  } catch {
    return null;
  }
}

const slugs = findAll(".set [data-puzzle]", HTMLElement).map((card) => card.dataset.puzzle);
try {
  if (slugs.length)
    sessionStorage.setItem("set", JSON.stringify({ query: location.search, slugs }));
} catch {
  // A browser may block its storage.
}
showStatuses();
// Back shows a page as it was left, another tab may judge, and a search replaces the cards.
for (const name of ["pageshow", "storage", "htmx:after:swap"]) addEventListener(name, showStatuses);
