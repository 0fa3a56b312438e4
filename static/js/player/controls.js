// The buttons, the scrubber and the fields under the board.
import { find } from "../dom.js";
import { pointAt } from "./address.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function connectControls(player) {
  connectStepLink(player, "#first", () => 0);
  connectStepLink(player, "#back", () => Math.max(player.wanted - 1, 0));
  connectStepLink(player, "#forward", () => Math.min(player.wanted + 1, player.last));
  connectStepLink(player, "#last", () => player.last);
  connectPlayButton(player);
  connectSpeed(player);
  connectScrubber(player);
  connectStepField(player);
}

/**
 * @param {Player} player
 * @param {string} selector
 * @param {() => number} target
 */
function connectStepLink(player, selector, target) {
  const link = find(selector, HTMLAnchorElement);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    player.go(target());
  });
  player.addEventListener("change", () => {
    pointAt(link, target());
    link.ariaDisabled = String(target() === player.wanted);
  });
}

/** @param {Player} player */
function connectPlayButton(player) {
  const button = find("#play", HTMLButtonElement);
  button.addEventListener("click", () => player.toggle());
  player.addEventListener("change", () => {
    player.root.classList.toggle("playing", player.playing);
    button.title = (player.playing ? button.dataset.pause : button.dataset.play) ?? "";
    button.ariaLabel = button.title;
  });
}

/** @param {Player} player */
function connectSpeed(player) {
  const select = find("#speed", HTMLSelectElement);
  player.speed = Number(select.value);
  select.addEventListener("change", () => {
    player.speed = Number(select.value);
    player.refresh();
  });
}

/** @param {Player} player */
function connectScrubber(player) {
  const scrubber = find("#scrubber", HTMLInputElement);
  const release = () => {
    if (!player.dragging) return;
    player.dragging = false;
    player.refresh();
  };
  scrubber.addEventListener("pointerdown", () => {
    player.dragging = true;
    player.pause();
  });
  scrubber.addEventListener("input", () => player.go(scrubber.valueAsNumber));
  // Not "change", which stays away when a drag ends where it began.
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", release);
  player.addEventListener("change", () => {
    scrubber.valueAsNumber = player.wanted;
    scrubber.style.setProperty("--progress", String(player.wanted / player.last));
  });
}

/** @param {Player} player */
function connectStepField(player) {
  const field = find("#step", HTMLInputElement);
  let typing = false;
  const commit = () => {
    const typed = typing && !Number.isNaN(field.valueAsNumber);
    typing = false;
    player.go(typed ? Math.trunc(field.valueAsNumber) : player.wanted);
  };
  field.addEventListener("focus", () => {
    player.pause();
    field.select();
  });
  field.addEventListener("input", () => {
    typing = true;
  });
  field.addEventListener("change", commit);
  find("#step-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    commit();
    // Hands the keys back to the player, and puts a phone's keyboard away.
    find("#scrubber", HTMLInputElement).focus({ preventScroll: true });
  });
  player.addEventListener("change", () => {
    // Setting even the same value would drop the selection.
    if (!typing && field.value !== String(player.wanted)) field.valueAsNumber = player.wanted;
  });
}
