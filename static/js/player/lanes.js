import { findAll } from "../dom.js";

/** The heading of the error page that answered the latest request, if one did. */
export let refusal = "";

/** One of the elements in _lanes.html: htmx sends its request and swaps the reply into it. */
export class Lane {
  /** What is on its way; empty while it is idle. @type {(number | string)[]} */
  cargo = [];
  /** @type {object} */
  #query = {};
  /** @type {(reply: string | null) => void} */
  #deliver = () => {};

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    htmx.process(element);
    element.addEventListener("htmx:config:request", ({ detail }) => {
      const body = /** @type {FormData} */ (detail.ctx.request.body);
      for (const [name, value] of Object.entries(this.#query)) body.set(name, String(value));
    });
    // Spares htmx the parsing of a reply that it would not swap. Others may ask for a reload.
    if (element.getAttribute("hx-swap") === "none") {
      element.addEventListener("htmx:after:request", (event) => {
        if (event.detail.ctx.response?.status === 200) event.preventDefault();
      });
    }
    element.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
      refusal = /data-error=.*?<h1>(.*?)</s.exec(ctx.text ?? "")?.[1] ?? "";
      this.#deliver((ctx.response?.status === 200 && ctx.text) || null);
    });
  }

  /**
   * @param {(number | string)[]} cargo
   * @param {object} query
   * @returns {Promise<string | null>} The reply, or null if the request failed.
   */
  async fetch(cargo, query) {
    this.cargo = cargo;
    this.#query = query;
    const reply = await new Promise((resolve) => {
      this.#deliver = resolve;
      htmx.trigger(this.element, "fetch");
    });
    this.cargo = [];
    return reply;
  }
}

export class Lanes {
  #lanes;

  /** @param {string} kind */
  constructor(kind) {
    this.#lanes = findAll(`[data-lane=${kind}]`, HTMLElement).map((each) => new Lane(each));
  }

  get idle() {
    return this.#lanes.find((lane) => !lane.cargo.length);
  }

  /** @param {number | string} item */
  carry(item) {
    return this.#lanes.some((lane) => lane.cargo.includes(item));
  }
}

/**
 * The server answers 204 when the page must load again, as after an upgrade.
 * @param {() => void} listener
 */
export function beforeReload(listener) {
  document.addEventListener("htmx:before:response", ({ detail: { ctx } }) => {
    if (ctx.response?.status === 204) listener();
  });
}
