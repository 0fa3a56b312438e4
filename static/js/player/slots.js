import { findAll } from "../dom.js";
import { follow, waitAskedBy, waitOut } from "../progress.js";

/** The title of the error page that answered the latest request, if one did. */
export let refusal = "";
/** How many milliseconds that page asked us to wait, if the server was busy. */
export let askedWait = 0;

/**
 * Sends one request at a time through an htmx element, such as those in _slots.html. htmx swaps the
 * reply into the element, unless it has hx-swap="none".
 */
export class RequestSlot {
  /** The steps or keys being fetched; empty while the slot is idle. @type {(number | string)[]} */
  pending = [];
  /** @type {object} */
  #query = {};
  /** @type {(reply: string | null) => void} */
  #deliver = () => {};
  #stopFollowing = () => {};

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    htmx.process(element);
    element.addEventListener("htmx:config:request", ({ detail }) => {
      const body = /** @type {FormData} */ (detail.ctx.request.body);
      for (const [name, value] of Object.entries(this.#query)) body.set(name, String(value));
    });
    // Stop htmx from parsing a 200 reply that it would not swap. Other statuses go through, because
    // they may ask for a reload.
    if (element.getAttribute("hx-swap") === "none") {
      element.addEventListener("htmx:after:request", (event) => {
        if (event.detail.ctx.response?.status === 200) event.preventDefault();
      });
    }
    // From here on the reply is only on a slow line, which the server knows nothing about.
    element.addEventListener("htmx:before:response", () => this.#stopFollowing());
    element.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
      this.#stopFollowing();
      askedWait = waitAskedBy(ctx.response);
      refusal = decodeURIComponent(ctx.response?.headers.get("Error-Title") ?? "");
      this.#deliver((ctx.response?.status === 200 && ctx.text) || null);
    });
  }

  /**
   * @param {(number | string)[]} pending
   * @param {object} query
   * @returns {Promise<string | null>} The reply, or null if the request failed.
   */
  async fetch(pending, query) {
    this.pending = pending;
    this.#query = query;
    const reply = await new Promise((resolve) => {
      const { element } = this;
      this.#deliver = resolve;
      this.#stopFollowing = follow(
        element.getAttribute("hx-get") ?? element.getAttribute("hx-post") ?? "",
        {
          isQuiet: element.dataset.slot === "overview",
          onLost: () => htmx.trigger(element, "htmx:abort"),
        },
      );
      htmx.trigger(this.element, "fetch");
    });
    this.pending = [];
    return reply;
  }

  /** Fetches, and tries again for as long as the server is busy. @param {object} query */
  async fetchPatiently(query) {
    for (;;) {
      const reply = await this.fetch([1], query);
      if (reply !== null || !askedWait) return reply;
      await waitOut(askedWait);
    }
  }
}

/** Groups the slots of one kind, so that a caller can pick an idle one. */
export class RequestSlots {
  #slots;

  /** @param {string} kind */
  constructor(kind) {
    this.#slots = findAll(`[data-slot=${kind}]`, HTMLElement).map((each) => new RequestSlot(each));
  }

  get idle() {
    return this.#slots.find((slot) => !slot.pending.length);
  }

  /** @param {number | string} item */
  isPending(item) {
    return this.#slots.some((slot) => slot.pending.includes(item));
  }
}

/**
 * Calls `listener` before a reload that the server asks for with a 204, as after an upgrade.
 * @param {() => void} listener
 */
export function beforeReload(listener) {
  document.addEventListener("htmx:before:response", ({ detail: { ctx } }) => {
    if (ctx.response?.status === 204) listener();
  });
}
