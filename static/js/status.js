// Remembers which puzzles were tried or solved, and shows it. The stored format is released.
import { findAll } from "./dom.js";
import { recall, remember } from "./remembered.js";

/** Returns "accepted", "tried" or "". @param {string} slug */
function statusOf(slug) {
  // A draft from before statuses were kept still tells of a failure.
  const hasFailed = /"failing":"[^"]/.test(recall(`draft:${slug}`) ?? "");
  return recall(`status:${slug}`) ?? (hasFailed ? "tried" : "");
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
  const unsolved = items.filter((item) => statusOf(item.dataset.suggested ?? "") !== "accepted");
  const shown = unsolved.slice(0, Number(list.dataset.suggests));
  for (const item of items) item.hidden = !shown.includes(item);
  list.querySelector(".all-solved")?.toggleAttribute("hidden", unsolved.length > 0);
}

showStatuses();
// Back shows a page as it was left, another tab may judge, and a search replaces the cards.
for (const name of ["pageshow", "storage", "htmx:after:swap"]) addEventListener(name, showStatuses);
