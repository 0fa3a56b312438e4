import { closest, find, findAll } from "../dom.js";
import { RequestSlots } from "./slots.js";

/** @import { Player } from "./player.js" */

/** The wait before loading a tab, so that the board paints first and a held key is not slowed. */
const SETTLE_MS = 60;
const FASTEST_READABLE_SPEED = 4;
const MOST_KEPT = 24;

/** Runs the tabs beside the board. Fires "pick" for a new tab or cell, "swap" for new content. */
export class Panel extends EventTarget {
  element = find("#panel", HTMLElement);
  #row = find("#row", HTMLSelectElement);
  #column = find("#column", HTMLSelectElement);
  #picker = find("#cell-picker", HTMLFormElement);
  #array = find("#array", HTMLSelectElement);
  #slots = new RequestSlots("panel");
  /** @type {Map<string, string>} */
  #replies = new Map();
  #timer = 0;
  #player;
  #shown;

  /** @param {Player} player */
  constructor(player) {
    super();
    this.#player = player;
    this.#shown = this.#key(player.shown);
    this.#replies.set(this.#shown, this.element.innerHTML);
    player.onChange(() => this.#update(SETTLE_MS));
    this.#picker.addEventListener("change", () => this.pick("cell"));
    this.#array.addEventListener("change", () => this.pick("table"));
    find(".tabs", HTMLElement).addEventListener("click", (event) => {
      const tab = closest(event, "a")?.dataset.tab;
      if (!tab) return;
      event.preventDefault();
      this.pick(tab);
    });
  }

  get tab() {
    return this.#player.root.dataset.tab ?? "";
  }

  /** The inspected cell. Rows and columns count from 1. */
  get cell() {
    return { row: Number(this.#row.value), column: Number(this.#column.value) };
  }

  /** The option of the array that is on show. On the other tabs, that is the board. */
  get array() {
    const index = this.tab === "table" ? this.#array.selectedIndex : 0;
    return /** @type {HTMLOptionElement} */ (this.#array.options[index]);
  }

  /** @param {string} tab */
  pick(tab, { row, column } = this.cell) {
    this.#row.value = String(row);
    this.#column.value = String(column);
    this.#player.root.dataset.tab = tab;
    this.#picker.hidden = tab !== "cell";
    find("#array-picker", HTMLElement).hidden = tab !== "table";
    this.element.setAttribute("aria-labelledby", `tab-${tab}`);
    for (const link of findAll(".tabs a", HTMLElement)) {
      link.ariaCurrent = String(link.dataset.tab === tab);
    }
    this.dispatchEvent(new Event("pick"));
    this.#update(0);
  }

  /** @param {number} step */
  #query(step) {
    return { tab: this.tab, step, array: this.array.value, ...(this.tab === "cell" && this.cell) };
  }

  /** @param {number} step */
  #key(step) {
    return Object.values(this.#query(this.tab === "legend" ? 0 : step)).join();
  }

  /** @param {number} delay */
  #update(delay) {
    const { wanted, playing, speed, dragging } = this.#player;
    this.element.ariaBusy = String(this.#key(wanted) !== this.#shown);
    clearTimeout(this.#timer);
    if (dragging || (playing && speed > FASTEST_READABLE_SPEED)) return;
    this.#timer = setTimeout(() => this.#load(), delay);
  }

  #load() {
    const { wanted, direction, last } = this.#player;
    const key = this.#key(wanted);
    const text = this.#replies.get(key);
    if (text === undefined) return this.#fetch(wanted);
    if (key !== this.#shown) {
      const focused = this.element.matches(":focus-within");
      htmx.swap({ text, target: this.element, swap: "innerHTML settle:0" });
      // htmx restores the focus only to an element with an id, and rows have none.
      if (focused && !this.element.matches(":focus-within")) this.element.focus();
      // The table keeps its scroll position between steps; the other tabs start at the top.
      if (this.tab !== "table") this.element.scrollTop = 0;
      this.#shown = key;
      this.element.ariaBusy = "false";
      this.dispatchEvent(new Event("swap"));
    }
    const next = wanted + direction;
    if (next >= 0 && next <= last) this.#fetch(next);
  }

  /** @param {number} step */
  async #fetch(step) {
    const [key, slot, { connection }] = [this.#key(step), this.#slots.idle, this.#player];
    if (!slot || connection.resting || this.#replies.has(key) || this.#slots.isPending(key)) return;
    const reply = await slot.fetch([key], this.#query(step));
    connection.report(reply);
    if (reply !== null) this.#replies.set(key, reply);
    const [oldest = ""] = this.#replies.keys();
    if (this.#replies.size > MOST_KEPT) this.#replies.delete(oldest);
    this.#update(0);
  }
}
