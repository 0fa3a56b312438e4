// Connects the buttons, the scrubber and the fields under the board to the player.
import { find } from "../dom.js";
import { recall, remember } from "../remembered.js";
import { aim } from "./address.js";

/** @import { Player } from "./player.js" */

/** A remembered speed is lowered if it would finish the replay sooner than this. */
const SHORTEST_PLAY_SECONDS = 3;

/** @param {Player} player */
export function connectControls(player) {
  connectStepLink(player, "#first", () => player.first);
  connectStepLink(player, "#back", () => Math.max(player.wanted - 1, player.first));
  connectStepLink(player, "#forward", () => Math.min(player.wanted + 1, player.last));
  connectStepLink(player, "#last", () => player.last);
  connectPlayButtons(player);
  document.querySelector("#close-notices")?.addEventListener("click", () => {
    find("#notices", HTMLElement).remove();
  });
  connectSpeed(player);
  connectScrubber(player);
  connectStepField(player);
}

/** @type {(player: Player, selector: string, target: () => number) => void} */
function connectStepLink(player, selector, target) {
  const link = find(selector, HTMLAnchorElement);
  player.onChange(() => aim(link, target(), player.wanted));
}

/** @param {Player} player */
function connectPlayButtons(player) {
  const play = find("#play", HTMLButtonElement);
  const rewind = find("#rewind", HTMLButtonElement);
  const rewinding = () => player.playing && player.direction < 0;
  play.onclick = () => (player.playing ? player.pause() : player.play());
  rewind.onclick = () => (rewinding() ? player.pause() : player.play(-1));
  player.onChange(() => {
    player.root.classList.toggle("playing", player.playing);
    player.root.classList.toggle("lagging", !player.dragging && player.shown !== player.wanted);
    play.title = (player.playing ? play.dataset.pause : play.dataset.play) ?? "";
    play.ariaLabel = play.title;
    rewind.ariaPressed = String(rewinding());
    // A screen reader would read out every value of a focused scrubber.
    if (player.playing && document.activeElement?.id === "scrubber") play.focus();
  });
}

/** @param {Player} player */
function connectSpeed(player) {
  const select = find("#speed", HTMLSelectElement);
  const sensible = Math.max(player.last / SHORTEST_PLAY_SECONDS, Number(select.value));
  // The compact player ignores the remembered speed, because its author chose one.
  const remembered = player.root.matches(".compact") ? null : recall("speed");
  const limit = Math.min(Number(remembered ?? select.value), sensible);
  select.value = [...select.options].findLast(({ value }) => Number(value) <= limit)?.value ?? "1";
  player.speed = Number(select.value);
  select.addEventListener("change", () => {
    player.speed = Number(select.value);
    remember("speed", player.speed);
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
  // The "change" event would not do: it does not fire when a drag ends where it began.
  window.addEventListener("pointerup", release);
  window.addEventListener("pointercancel", release);
  player.onChange(() => {
    scrubber.valueAsNumber = player.wanted;
    scrubber.style.setProperty("--progress", String(player.share(player.wanted)));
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
  player.onChange(() => {
    // Setting even the same value would drop the selection.
    if (!typing && field.value !== String(player.wanted)) field.valueAsNumber = player.wanted;
  });
}
