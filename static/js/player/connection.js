import { find } from "../dom.js";
import { askedWait, refusal } from "./slots.js";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 8000;

/** Tracks failed requests. After one, it sets `resting` for a while, and then fires "retry". */
export class Connection extends EventTarget {
  resting = false;
  #failures = 0;
  #notice = find("#offline", HTMLElement);

  /** @param {string | null} reply */
  report(reply) {
    if (reply !== null) {
      this.#failures = 0;
      this.#notice.replaceChildren();
    } else if (!this.resting) {
      this.#rest();
    }
  }

  #rest() {
    // One lost request is not worth a warning.
    if (this.#failures === 1 || askedWait)
      this.#notice.textContent = refusal || (this.#notice.dataset.message ?? "");
    this.resting = true;
    const retry = () => {
      this.resting = false;
      this.dispatchEvent(new Event("retry"));
    };
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS);
    setTimeout(retry, Math.max(wait, askedWait));
  }
}
