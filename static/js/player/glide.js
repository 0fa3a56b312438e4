// Makes pieces glide between neighbouring steps. A board's template opts in with attributes:
//   data-piece="KEY"      an element placed by its transform; the key names it across steps
//   data-from="KEY ..."   the pieces of the step before that moved here, if not its own key
//   data-via="X,Y ..."    the points that it passed on its way from the step before
//   data-track="ORIGIN"   dashed paths that slide along a route, which starts at ORIGIN
//   data-wraps="SIDE"     a layer whose opposite edges join, with data-shift="X Y" if it moved
import { findAll } from "../dom.js";

/** @typedef {{ duration: number, easing: string }} Timing */
/** @typedef {{ element: SVGGElement, place: string, from: string[], via: string[] }} Piece */
/** @typedef {{ element: SVGGElement, origin: number, dashes: string[] }} Track */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Glide {
  #frame;
  /** @type {Animation[]} */
  #running = [];
  /** Temporary copies, for pieces that merge and layers that wrap. @type {Element[]} */
  #doubles = [];

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /**
   * Runs `swap`, and animates the change if it is a move of one step.
   * @param {() => void} swap Changes the frame before it returns.
   * @param {number} steps
   * @param {Timing | null} timing
   */
  around(swap, steps, timing) {
    for (const animation of this.#running.splice(0)) animation.cancel();
    for (const double of this.#doubles.splice(0)) double.remove();
    if (!timing || Math.abs(steps) !== 1 || reducedMotion.matches) return swap();
    const [oldPieces, oldTracks] = [this.#pieces(), this.#tracks()];
    const oldShifts = this.#wrapping().map(shiftOf);
    swap();
    for (const [index, layer] of this.#wrapping().entries()) {
      const [x = 0, y = 0] = (steps > 0 ? shiftOf(layer) : oldShifts[index]) ?? [];
      if (x || y) this.#wrap(layer, x * steps, y * steps, timing);
    }
    const moves = steps > 0 ? forwards(oldPieces, this.#pieces()) : back(oldPieces, this.#pieces());
    for (const [element, routes] of moves) this.#move(element, routes, timing);
    for (const [index, track] of this.#tracks().entries()) {
      if (oldTracks[index]) this.#slide(oldTracks[index], track, timing);
    }
  }

  /**
   * @param {SVGGElement} element
   * @param {string[][]} routes For each piece that ends up here, the places that it passes.
   * @param {Timing} timing
   */
  #move(element, routes, timing) {
    const place = placeOf(element);
    for (const [index, route] of routes.entries()) {
      if (route.length === 1 && route[0] === place) continue;
      const mover = index === 0 ? element : this.#double(element);
      const animation = mover.animate({ transform: [...route, place].map(asCss) }, timing);
      if (mover !== element) animation.onfinish = () => mover.remove();
      this.#running.push(animation);
    }
  }

  #wrapping() {
    return findAll("[data-wraps]", SVGGElement, this.#frame);
  }

  /**
   * Slides a layer on a board whose edges are joined. Copies of the layer, one board width away,
   * bring in at one edge what leaves at the other.
   * @type {(layer: SVGGElement, x: number, y: number, timing: Timing) => void}
   */
  #wrap(layer, x, y, timing) {
    const side = Number(layer.dataset.wraps);
    for (const across of new Set([0, Math.sign(x) * side])) {
      for (const down of new Set([0, Math.sign(y) * side])) {
        const mover = across || down ? this.#double(layer) : layer;
        const transform = [`${across - x} ${down - y}`, `${across} ${down}`].map(asCss);
        const animation = mover.animate({ transform }, timing);
        if (mover !== layer) animation.onfinish = () => mover.remove();
        this.#running.push(animation);
      }
    }
  }

  /** @param {SVGGElement} element */
  #double(element) {
    const double = /** @type {Element} */ (element.cloneNode(true));
    double.removeAttribute("data-piece");
    element.before(double);
    this.#doubles.push(double);
    return double;
  }

  /**
   * @param {Track} before
   * @param {Track} after
   * @param {Timing} timing
   */
  #slide(before, { element, origin, dashes }, timing) {
    const offset = Number(element.getAttribute("stroke-dashoffset"));
    const offsets = [offset + origin - before.origin, offset].map(String);
    this.#running.push(element.animate({ strokeDashoffset: offsets }, timing));
    for (const [index, path] of [...element.children].entries()) {
      const [old, now] = [before.dashes[index], dashes[index]];
      if (!old || !now || old === now) continue;
      this.#running.push(path.animate({ strokeDasharray: [old, now] }, timing));
    }
  }

  /** @returns {Map<string, Piece>} */
  #pieces() {
    const elements = findAll("[data-piece]", SVGGElement, this.#frame);
    return new Map(
      elements.map((element) => {
        const { piece = "", from, via } = element.dataset;
        const stops = via?.split(" ").slice(1, -1) ?? [];
        // Two runs side by side have the same keys.
        const run = element.closest("[data-run]")?.getAttribute("data-run") ?? "";
        return [
          run + piece,
          {
            element,
            place: placeOf(element),
            from: (from?.split(" ") ?? [piece]).map((key) => run + key),
            via: stops.map((point) => `translate(${point})`),
          },
        ];
      }),
    );
  }

  /** @returns {Track[]} */
  #tracks() {
    return findAll("[data-track]", SVGGElement, this.#frame).map((element) => ({
      element,
      origin: Number(element.dataset.track),
      dashes: [...element.children].map((path) => path.getAttribute("stroke-dasharray") ?? ""),
    }));
  }
}

/**
 * @param {Map<string, Piece>} earlier The step that was shown.
 * @param {Map<string, Piece>} later
 * @returns {[SVGGElement, string[][]][]}
 */
function forwards(earlier, later) {
  return [...later.values()].map(({ element, from, via }) => [
    element,
    from.flatMap((key) => earlier.get(key) ?? []).map((source) => [source.place, ...via]),
  ]);
}

/**
 * @param {Map<string, Piece>} later The step that was shown.
 * @param {Map<string, Piece>} earlier
 * @returns {[SVGGElement, string[][]][]}
 */
function back(later, earlier) {
  return [...later.values()].flatMap(({ place, from, via }) =>
    from
      .flatMap((key) => earlier.get(key) ?? [])
      .map(
        (source) =>
          /** @type {[SVGGElement, string[][]]} */ ([
            source.element,
            [[place, ...via.toReversed()]],
          ]),
      ),
  );
}

/** @param {SVGGElement} layer */
const shiftOf = (layer) => layer.dataset.shift?.split(" ").map(Number);

/** @param {SVGGElement} element */
const placeOf = (element) => element.getAttribute("transform") ?? "";

/**
 * Converts a transform attribute, "translate(X Y)" with an optional "rotate(A)", to CSS.
 * @param {string} place
 */
function asCss(place) {
  const [x, y, degrees] = place.match(/[-\d.]+/g) ?? [];
  if (!degrees) return `translate(${x}px,${y}px)`;
  // Use a matrix, because the browser animates those the short way round.
  return String(new DOMMatrix().translate(Number(x), Number(y)).rotate(Number(degrees)));
}
