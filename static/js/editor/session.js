import { tell } from "../copy.js";
import { find } from "../dom.js";
import { RequestSlot, refusal } from "../player/slots.js";

/**
 * An entry of the undo history. `input` is set if the server refused the typed text.
 * @typedef {{ draft: string, step: string, input?: string }} State
 */

/** Sends edits to the server in order, and keeps the undo history. Fires "change" after each. */
export class Session extends EventTarget {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  #slot = new RequestSlot(find("#slot", HTMLElement));
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /**
   * Holds typed text that the server refused, so that Undo can bring it back.
   * @type {string | undefined}
   */
  refused;

  get draft() {
    return find("#draft", HTMLElement).dataset;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** Resolves when the actions so far have been answered. */
  get settled() {
    return this.#queue;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {{ action: string } & Record<string, unknown>} query */
  act(query) {
    this.#inTurn(async () => {
      const before = this.#state;
      if (!(await this.#send(query)) || JSON.stringify(before) === JSON.stringify(this.#state))
        return;
      // Consecutive refused edits count as one undo step.
      if (before.input === undefined || query.action !== "type") this.#past.push(before);
      this.#future = [];
    }, query.action);
  }

  undo() {
    this.#inTurn(() => this.#travel(this.#past, this.#future), "undo");
  }

  redo() {
    this.#inTurn(() => this.#travel(this.#future, this.#past), "redo");
  }

  get #state() {
    return { draft: this.draft.text ?? "", step: this.draft.step ?? "0", input: this.refused };
  }

  /** @type {(from: State[], to: State[]) => Promise<void>} */
  async #travel(from, to) {
    const [target, before] = [from.at(-1), this.#state];
    const action = target?.input === undefined ? "show" : "type";
    if (!target || !(await this.#send({ action, ...target }))) return;
    from.pop();
    to.push(before);
  }

  /** @param {Record<string, unknown>} query */
  async #send(query) {
    const reply = await this.#slot.fetch([1], { ...this.#state, ...query });
    if (reply === null) tell(refusal || find("#editor", HTMLElement).dataset.failed);
    else this.refused = "refused" in this.draft ? String(query.input) : undefined;
    return reply !== null;
  }

  /** @type {(job: () => Promise<void>, action: string) => void} */
  #inTurn(job, action) {
    this.#slot.element.ariaBusy = String(++this.#waiting > 0);
    this.#queue = this.#queue.then(job).then(() => {
      this.#slot.element.ariaBusy = String(--this.#waiting > 0);
      this.dispatchEvent(new CustomEvent("change", { detail: action }));
    });
  }
}
