// Sets up the player for presenting, which a clicker can step.
import { find } from "../dom.js";
import { followInAddress } from "./address.js";
import { connectAnnouncer } from "./announcer.js";
import { Camera } from "./camera.js";
import { connectControls } from "./controls.js";
import { connectKeys } from "./keys.js";
import { connectLabels } from "./labels.js";
import { Player } from "./player.js";
import { resumeAfterReload } from "./resume.js";
import { connectLinks } from "./scrubber.js";
import { connectZoom } from "./zoom.js";

const click = (/** @type {string} */ selector) => () => find(selector, HTMLElement).click();

const player = new Player();
const camera = new Camera(player);
connectControls(player);
connectLabels(player, camera, { whereverRoom: true });
connectZoom(camera);
connectLinks(player);
connectAnnouncer(player);
connectKeys({ PageDown: click("#forward"), PageUp: click("#back"), A: click("#reveal summary") });
followInAddress(player);
resumeAfterReload(player, { camera });
const fullScreen = find("#full-screen", HTMLElement);
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.onclick = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
player.refresh();
