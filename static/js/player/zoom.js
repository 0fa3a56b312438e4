// Zooms and pans a large board with the buttons, the wheel, a drag or a pinch.
import { find } from "../dom.js";
import { recall, remember } from "../remembered.js";

/** @import { Camera } from "./camera.js" */

const BUTTON_FACTOR = 1.6;
const CELLS_WHEN_FOLLOWING = 16;
/** A press that moves less than this many pixels is a click. */
const SLACK = 6;

/**
 * @param {Camera} camera
 * @param {{ isEmbedded?: boolean }} [options] An embedded player opens as its author saw it, and
 *   leaves a plain turn of the wheel to the page around it.
 */
export function connectZoom(camera, { isEmbedded = false } = {}) {
  if (!document.querySelector("#zoom")) return;
  connectButtons(camera, !isEmbedded);
  connectPointers(camera);
  camera.stage.addEventListener("wheel", (event) => {
    if (isEmbedded && !event.ctrlKey) return;
    event.preventDefault();
    // A touchpad's pinch arrives as a wheel event with Ctrl, in much smaller units.
    const rate = event.ctrlKey ? 0.01 : event.deltaMode ? 0.06 : 0.002;
    camera.zoom(Math.exp(-event.deltaY * rate), camera.pointAt(event));
  });
}

/** @type {(camera: Camera, remembers: boolean) => void} */
function connectButtons(camera, remembers) {
  const follow = find("#follow", HTMLElement);
  /** @param {boolean} following */
  const setFollowing = (following) => {
    if (follow.hidden) return;
    camera.follow(following);
    if (following && camera.span === camera.size) {
      camera.zoom(Math.max(camera.size / CELLS_WHEN_FOLLOWING, BUTTON_FACTOR));
    }
  };
  find("#zoom-in", HTMLElement).onclick = () => camera.zoom(BUTTON_FACTOR);
  find("#zoom-out", HTMLElement).onclick = () => camera.zoom(1 / BUTTON_FACTOR);
  find("#zoom-fit", HTMLElement).onclick = () => {
    camera.follow(false);
    camera.zoom(0);
  };
  follow.onclick = () => setFollowing(!camera.following);
  camera.addEventListener("change", () => {
    const hasChanged = follow.ariaPressed !== String(camera.following);
    if (remembers && hasChanged) remember("follow", camera.following);
    follow.ariaPressed = String(camera.following);
  });
  setFollowing(remembers && recall("follow") === "true");
}

/** @param {Camera} camera */
function connectPointers(camera) {
  const { stage } = camera;
  /** The latest event of each pointer that is down. @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  let moved = false;
  stage.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    moved = pointers.size > 0;
    pointers.set(event.pointerId, event);
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before || (!moved && distance(before, event) < SLACK)) return;
    moved = true;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((each) => each !== event);
    if (other) {
      camera.zoom(distance(event, other) / distance(before, other), camera.pointAt(other));
    } else {
      const [from, to] = [camera.pointAt(before), camera.pointAt(event)];
      camera.pan(from.x - to.x, from.y - to.y);
    }
  });
  stage.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  stage.addEventListener("click", (event) => moved && event.stopImmediatePropagation(), true);
}

/** @type {(a: PointerEvent, b: PointerEvent) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) || 1;
