// Keeps each puzzle's draft in localStorage. Its format is released: only add keys to it.
import { page } from "./page.js";

const KEY = `draft:${page.slug}`;

/**
 * `language` is the user's choice, or "" to detect it. `file` is the name of the file that the
 * source came from, and `failing` is the input on which it last failed.
 */
export const draft = { source: "", language: "", file: "", input: "", failing: "" };
let isSaved = true;

try {
  const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  for (const key of /** @type {(keyof typeof draft)[]} */ (Object.keys(draft))) {
    if (typeof stored[key] === "string") draft[key] = stored[key];
  }
} catch {
  // A browser may block its storage.
}

/** @param {Partial<typeof draft>} changes */
export function saveDraft(changes) {
  Object.assign(draft, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
    isSaved = true;
  } catch {
    isSaved = !draft.source;
  }
}

addEventListener("beforeunload", (event) => isSaved || event.preventDefault());
