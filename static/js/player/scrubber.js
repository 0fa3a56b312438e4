// Handles what jumps to a step: links and marks with data-go, previous/next links, and the chart.
import { closest, find, findAll } from "../dom.js";
import { aim } from "./address.js";
import { numbersIn } from "./numbers.js";

/** @import { Player } from "./player.js" */

/**
 * Caches each parsed data-stops list, because a long run has thousands of rounds.
 * @type {WeakMap<Element, number[]>}
 */
const parsed = new WeakMap();

/** @param {Player} player */
export function connectScrubberTools(player) {
  connectLinks(player);
  player.onChange(() => aimStops(player));
  connectChart(player);
}

/** Makes a click on any element with data-go jump to its step. @param {Player} player */
export function connectLinks(player) {
  player.root.addEventListener("click", (event) => {
    const target = closest(event, "[data-go]");
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // The inspector may still show the links of an earlier step.
    if (target.closest("#panel")) aimStops(player);
    const linked = target instanceof HTMLAnchorElement && new URLSearchParams(target.search);
    player.go(Number(linked ? linked.get("step") : target.dataset.go));
  });
}

/**
 * Points each pair of links from _stops.html at the listed steps before and after the wanted one.
 * @param {Player} player
 */
function aimStops({ wanted, last }) {
  for (const pair of findAll("[data-stops]", HTMLElement)) {
    const every = Number(pair.dataset.every);
    const nearest = every * Math.round(wanted / every);
    const steps = every
      ? [nearest - every, nearest, nearest + every].filter((step) => step >= 0 && step <= last)
      : (parsed.get(pair) ?? numbersIn(pair.dataset.stops));
    parsed.set(pair, steps);
    const targets = [steps.findLast((step) => step < wanted), steps.find((step) => step > wanted)];
    for (const [index, link] of findAll("a", HTMLAnchorElement, pair).entries()) {
      aim(link, targets[index] ?? wanted, wanted);
    }
  }
}

/** @param {Player} player */
function connectChart(player) {
  const chart = find("#chart", SVGSVGElement);
  const now = find("#chart-now", SVGElement);
  chart.addEventListener("click", (event) => {
    const { left, width } = chart.getBoundingClientRect();
    player.go(Math.round((player.last * (event.clientX - left)) / width));
  });
  player.onChange(() => {
    const x = chart.viewBox.baseVal.width * player.share(player.wanted);
    now.setAttribute("transform", `translate(${x})`);
  });
}
