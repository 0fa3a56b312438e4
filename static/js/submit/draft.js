// Keeps each puzzle's draft in localStorage. Its format is released: only add keys to it.
import { page } from "./page.js";

const KEY = `draft:${page.slug}`;

/**
 * `language` is the user's choice, or "" to detect it. `file` is the name of the file that the
 * source came from, and `failing` is the input on which it last failed. `previous` is the source
 * that one from the home page replaced.
 */
export const draft = { source: "", language: "", file: "", input: "", failing: "", previous: "" };
let isSaved = true;
const read = () => JSON.parse(localStorage.getItem(KEY) ?? "{}");

try {
  const stored = read();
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
    // Another tab may have saved newer work, so only the changes are written.
    localStorage.setItem(
      KEY,
      JSON.stringify(isSaved ? { ...draft, ...read(), ...changes } : draft),
    );
    isSaved = true;
  } catch {
    isSaved = !draft.source;
  }
}

addEventListener("beforeunload", (event) => isSaved || event.preventDefault());
