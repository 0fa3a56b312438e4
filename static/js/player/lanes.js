import { findAll } from "../dom.js";

/** @typedef {(frames: Map<number, string>) => void} Delivery */

/** One of the elements in _lanes.html: htmx sends its request and swaps the reply into it. */
export class Lane {
  /** The steps on their way, or null while it is idle. @type {number[] | null} */
  steps = null;
  /** @type {Record<string, number>} */
  #query = {};
  #element;

  /**
   * @param {HTMLElement} element
   * @param {Delivery} deliver Gets no frames if the request failed.
   */
  constructor(element, deliver) {
    this.#element = element;
    element.addEventListener("htmx:config:request", ({ detail }) => {
      const body = /** @type {FormData} */ (detail.ctx.request.body);
      for (const [name, value] of Object.entries(this.#query)) body.set(name, String(value));
    });
    element.addEventListener("htmx:finally:request", async () => {
      // htmx frees the element for another request only after this event.
      await Promise.resolve();
      this.steps = null;
      deliver(this.#unload());
    });
  }

  /**
   * @param {number[]} steps
   * @param {Record<string, number>} query
   */
  send(steps, query) {
    this.steps = steps;
    this.#query = query;
    htmx.trigger(this.#element, "fetch");
  }

  #unload() {
    const templates = findAll("template", HTMLTemplateElement, this.#element);
    this.#element.replaceChildren();
    return new Map(templates.map((each) => [Number(each.dataset.step), each.innerHTML]));
  }
}

/**
 * @param {string} kind
 * @param {Delivery} deliver
 */
export function lanesOf(kind, deliver) {
  const elements = findAll(`[data-lane="${kind}"]`, HTMLElement);
  for (const element of elements) htmx.process(element);
  return elements.map((element) => new Lane(element, deliver));
}
