import { tell } from "../copy.js";
import { find } from "../dom.js";
import { RequestSlot, refusal } from "../player/slots.js";

/**
 * An entry of the undo history. `input` is typed text that the board does not show.
 * @typedef {{ draft: string, step: string, input?: string }} State
 * @typedef {{ action: string } & Record<string, unknown>} Query
 * @typedef {{ now: State, past: State[], future: State[], pending: Query[] }} Snapshot
 */

const MOST_UNDO_STEPS_KEPT = 100;

/**
 * Sends edits to the server in order, and keeps the undo history. Fires "edit" when an edit is
 * made, and "change" once it has been answered.
 */
export class Session extends EventTarget {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** The edits that have not been answered yet. @type {Query[]} */
  #pending = [];
  #slot = new RequestSlot(find("#slot", HTMLElement));
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The state that a reload interrupted, until the server has drawn it. @type {State | null} */
  #restoring = null;
  /**
   * Typed text that the board does not show, because the server refused it or never got it.
   * @type {string | undefined}
   */
  typed;
  /** Whether the server has yet to see `typed`. */
  isUnsent = false;

  get draft() {
    return find("#draft", HTMLElement).dataset;
  }

  get isBusy() {
    return this.#pending.length > 0;
  }

  /** Whether an edit is on its way that will change the text in the box. */
  get isEditingBoard() {
    return !this.isUnsent && this.#pending.some(({ action }) => action !== "type");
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

  /** The typed text that the box should hold, if it is not the board's. */
  get latestText() {
    const onItsWay = this.#pending.findLast(({ action }) => action === "type");
    return onItsWay ? String(onItsWay.input) : this.typed;
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const past = this.#past.slice(-MOST_UNDO_STEPS_KEPT);
    const pending = this.#pending.filter(({ action }) => action !== "restore");
    return { now: this.#state, past, future: this.#future, pending };
  }

  /** Goes on from where another load of the page stopped. @param {Snapshot} snapshot */
  restore({ now, past, future, pending }) {
    [this.#past, this.#future] = [past, future];
    if (JSON.stringify(now) !== JSON.stringify(this.#state)) {
      this.#restoring = now;
      this.typed = now.input;
      this.isUnsent = now.input !== undefined;
      this.act({ action: "restore" });
    }
    for (const query of pending) this.act(query);
  }

  /**
   * Makes an edit. Besides the server's actions there are "undo", "redo", and "restore", which
   * sends the present state again.
   * @param {Query} query
   */
  act(query) {
    this.#pending.push(query);
    this.#slot.element.ariaBusy = "true";
    this.dispatchEvent(new Event("edit"));
    this.#queue = this.#queue.then(async () => {
      await this.#perform(query);
      this.#pending.shift();
      this.#slot.element.ariaBusy = String(this.isBusy);
      this.dispatchEvent(new CustomEvent("change", { detail: query.action }));
    });
  }

  /** @returns {State} */
  get #state() {
    const { text = "", step = "0" } = this.draft;
    return { draft: text, step, ...this.#restoring, input: this.typed };
  }

  /** @param {Query} query */
  async #perform(query) {
    if (query.action === "undo") return this.#travel(this.#past, this.#future);
    if (query.action === "redo") return this.#travel(this.#future, this.#past);
    if (query.action === "restore") return this.#show(this.#state);
    // An edit on the board applies to the typed text, so that must arrive first.
    if (this.isUnsent && query.action !== "type" && !(await this.#show(this.#state))) return;
    const before = this.#state;
    if (!(await this.#send(query)) && query.action === "type") {
      this.typed = String(query.input);
      this.isUnsent = true;
    }
    if (JSON.stringify(before) === JSON.stringify(this.#state)) return;
    // Consecutive texts that the board does not show count as one undo step.
    if (before.input === undefined || query.action !== "type") this.#past.push(before);
    this.#future = [];
  }

  /** @type {(from: State[], to: State[]) => Promise<void>} */
  async #travel(from, to) {
    const [target, before] = [from.at(-1), this.#state];
    if (!target || !(await this.#show(target))) return;
    from.pop();
    to.push(before);
  }

  /** @param {State} state */
  #show(state) {
    return this.#send({ action: state.input === undefined ? "show" : "type", ...state });
  }

  /** @param {Query} query */
  async #send(query) {
    if ((await this.#slot.fetchPatiently({ ...this.#state, ...query })) === null) {
      // Text that was not sent has a lasting remark of its own.
      if (query.action !== "type" || refusal)
        tell(refusal || find("#editor", HTMLElement).dataset.failed);
      return false;
    }
    this.typed = "refused" in this.draft ? String(query.input) : undefined;
    this.isUnsent = false;
    this.#restoring = null;
    return true;
  }
}
