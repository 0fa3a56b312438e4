// Adds the watched program to a verdict, and marks its lines in the editor.
import { find } from "../dom.js";
import { WatchCard } from "../watch/card.js";

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("../watch/card.js").Seen} seen
 */
export function showWatch(editor, seen) {
  const place = find("#watch", HTMLElement);
  const isSame = () => editor.text === seen.source;
  place.classList.toggle("edited", !isSame());
  return new WatchCard(place, seen, {
    suspects: (lines) => editor.markSuspects(isSame() ? lines : []),
    line: (line) => isSame() && editor.mark(line),
  }).show();
}
