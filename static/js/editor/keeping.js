// Keeps the editor's work through a reload, Back or a change of language.
//
// The address holds the latest draft that the server accepted. The tab's storage holds what the
// address cannot: typed text, edits that are still on their way, and the undo history.
import { findAll } from "../dom.js";

/** @import { Session } from "./session.js" */

/** Limits history writes, because Safari throws after 100 in 10 seconds. */
const WRITE_AFTER_MS = 250;

/**
 * Restores the work that this address was left with, and keeps it from now on.
 * @param {Session} session
 * @param {() => string | undefined} beingTyped Returns text that has not been sent yet.
 * @returns {{ keep: () => void, writeAddress: () => void }}
 */
export function keepWork(session, beingTyped) {
  const draftQuery = () => `?input=${session.draft.token}`;
  const keyOfDraft = () => `editor ${location.pathname}${draftQuery()}`;
  let key = keyOfDraft();
  let timer = 0;
  let isLeaving = false;

  // A browser that blocks storage throws, and then only the address is kept.
  const keep = () => {
    if (isLeaving) return;
    const [snapshot, input] = [session.snapshot, beingTyped()];
    if (input !== undefined) snapshot.pending.push({ action: "type", input });
    try {
      sessionStorage.setItem(key, JSON.stringify(snapshot));
    } catch {}
  };
  const writeAddress = () => {
    clearTimeout(timer);
    if (isLeaving) return;
    history.replaceState(null, "", draftQuery());
    try {
      sessionStorage.removeItem(key);
    } catch {}
    key = keyOfDraft();
    keep();
  };

  try {
    session.restore(JSON.parse(sessionStorage.getItem(key) ?? ""));
  } catch {}
  // Leaving the page fails the edits that are on their way, but they must stay kept.
  window.addEventListener("beforeunload", () => {
    isLeaving = true;
  });
  for (const sign of ["pageshow", "pointerdown", "keydown", "input"]) {
    const stay = () => {
      isLeaving = false;
    };
    window.addEventListener(sign, stay, true);
  }
  session.addEventListener("edit", keep);
  session.addEventListener("change", () => {
    keep();
    for (const link of findAll("[data-switch]", HTMLAnchorElement))
      link.search = `${draftQuery()}&${link.dataset.switch}`;
    clearTimeout(timer);
    timer = setTimeout(writeAddress, WRITE_AFTER_MS);
  });
  return { keep, writeAddress };
}
