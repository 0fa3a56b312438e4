import { find, findAll } from "../dom.js";
import { reducedMotion } from "./glide.js";
import { clamp } from "./numbers.js";
import { drawRulers } from "./rulers.js";

/** @import { Player } from "./player.js" */
/** @typedef {{ x: number, y: number }} Point A position in cells from the board's top left. */

export const CELL = 100;
const FEWEST_CELLS = 5;
/** The fraction of the distance to the followed piece that is covered per animation frame. */
const CATCH_UP = 0.15;
/** How far from the middle the followed piece may get, as a fraction of the visible width. */
const LEASH = 0.3;

/** Controls which part of the board is visible. Fires "change" when that or `following` changes. */
export class Camera extends EventTarget {
  stage = find("#stage", SVGSVGElement);
  size = Number(this.stage.dataset.size);
  rows = Number(this.stage.dataset.rows);
  columns = Number(this.stage.dataset.columns);
  /** How many cells are visible, across and down. */
  span = this.size;
  following = false;
  #middle = { x: this.size / 2, y: this.size / 2 };
  #chaseRequest = 0;
  #player;

  /** @param {Player} player */
  constructor(player) {
    super();
    this.#player = player;
    player.onChange(() => {
      if (this.following) this.#chase();
      // Each new frame arrives showing the whole board, so apply the zoom again.
      else if (this.span < this.size) this.#frameFields();
    });
  }

  /** @param {{ clientX: number, clientY: number }} pointer */
  pointAt({ clientX, clientY }) {
    const toBoard = find("#sketch", SVGGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return { x: x / CELL, y: y / CELL };
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The point that stays where it is.
   */
  zoom(factor, fixed = this.#middle) {
    const scale = clamp(this.span / factor, FEWEST_CELLS, this.size) / this.span;
    this.span = Math.min(this.span * scale, this.size);
    const { x, y } = this.#middle;
    if (this.following) this.#look(this.#followed());
    else this.#look({ x: fixed.x + (x - fixed.x) * scale, y: fixed.y + (y - fixed.y) * scale });
  }

  /** @type {(x: number, y: number) => void} */
  pan(x, y) {
    this.following = false;
    this.#look({ x: this.#middle.x + x, y: this.#middle.y + y });
  }

  /** @param {Point} point */
  reveal(point) {
    const { x, y } = this.#nearestWithin(point, this.span / 2 - 0.5);
    if (x !== this.#middle.x || y !== this.#middle.y) this.#look({ x, y });
  }

  /** @param {boolean} following */
  follow(following) {
    this.following = following;
    this.#look(following ? this.#followed() : this.#middle);
  }

  #followed() {
    const place = find("[data-followed]", SVGGElement).transform.baseVal.getItem(0).matrix;
    return { x: place.e / CELL, y: place.f / CELL };
  }

  #chase() {
    cancelAnimationFrame(this.#chaseRequest);
    if (!this.following) return;
    const [target, before] = [this.#followed(), this.#middle];
    const { x, y } = this.#nearestWithin(target, this.span * LEASH);
    const share = reducedMotion.matches ? 0 : CATCH_UP;
    this.#look({ x: x + (target.x - x) * share, y: y + (target.y - y) * share });
    if (Math.hypot(this.#middle.x - before.x, this.#middle.y - before.y) > 0.002) {
      this.#chaseRequest = requestAnimationFrame(() => this.#chase());
    }
  }

  /**
   * Returns the middle, moved just enough to be within `reach` of a point on each axis.
   * @type {(to: Point, by: number) => Point}
   */
  #nearestWithin({ x, y }, reach) {
    return {
      x: clamp(this.#middle.x, x - reach, x + reach),
      y: clamp(this.#middle.y, y - reach, y + reach),
    };
  }

  /** @param {Point} middle */
  #look({ x, y }) {
    const half = this.span / 2;
    this.#middle = {
      x: clamp(x, half, Math.max(this.columns - half, half)),
      y: clamp(y, half, Math.max(this.rows - half, half)),
    };
    this.#player.root.classList.toggle("zoomed", this.span < this.size);
    this.#frameFields();
    drawRulers(this, Number(this.stage.dataset.base));
    this.dispatchEvent(new Event("change"));
  }

  /** The side of the area in which cells are drawn, in CSS pixels. */
  get fieldPixels() {
    const field = find(".field", SVGSVGElement, this.stage);
    return field.width.baseVal.value * (this.stage.getScreenCTM()?.a ?? 0);
  }

  /** What is visible, in a form that can be stored. */
  get view() {
    return { span: this.span, middle: this.#middle, following: this.following };
  }

  set view({ span, middle, following }) {
    this.span = clamp(span, Math.min(FEWEST_CELLS, this.size), this.size);
    this.following = following;
    this.#look(middle);
  }

  get corner() {
    return { x: this.#middle.x - this.span / 2, y: this.#middle.y - this.span / 2 };
  }

  #frameFields() {
    const { x, y } = this.corner;
    const box = [x, y, this.span, this.span].map((cells) => cells * CELL).join(" ");
    for (const field of findAll(".field", SVGSVGElement)) field.setAttribute("viewBox", box);
  }
}
