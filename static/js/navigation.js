// Shows progress while the next page is being made.
import { closest } from "./dom.js";
import { follow } from "./progress.js";

let end = () => {};

/** @type {(event: Event, address: string) => void} */
function leaveFor(event, address) {
  if (event.defaultPrevented) return;
  end();
  // The server knows nothing of a navigation that the user has stopped.
  end = follow(address, { onLost: () => end() });
}

window.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method === "dialog") return;
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  leaveFor(event, action ?? "");
});
window.addEventListener("click", (event) => {
  const link = closest(event, "a[href]:not([target], [download])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || opensElsewhere) return;
  if (link.origin === location.origin && link.pathname !== location.pathname)
    leaveFor(event, link.href);
});
window.addEventListener("pagehide", () => end());
