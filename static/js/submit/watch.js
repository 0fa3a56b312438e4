// Adds the watched program to a verdict, and marks its lines in the editor.
import { find } from "../dom.js";
import { WatchCard } from "../watch/card.js";

/**
 * @param {import("./editor.js").Editor} editor
 * @param {string} input
 * @param {import("../watch/card.js").Seen["watch"]} watch
 * @param {string} source The source that was judged.
 */
export function showWatch(editor, input, watch, source) {
  const place = find("#watch", HTMLElement);
  const isSame = () => editor.text === source;
  place.classList.toggle("edited", !isSame());
  return new WatchCard(
    place,
    { input, watch, source },
    {
      suspects: (lines) => editor.markSuspects(isSame() ? lines : []),
      line: (line) => isSame() && editor.mark(line),
    },
  ).show();
}
