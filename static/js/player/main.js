// Sets up the full player. The scripts keep time and buffer frames; the server draws every frame.
import { find } from "../dom.js";
import { followInAddress } from "./address.js";
import { connectAnnouncer } from "./announcer.js";
import { connectBoardText } from "./board-text.js";
import { Camera } from "./camera.js";
import { connectControls } from "./controls.js";
import { connectInspector } from "./inspector.js";
import { connectKeys } from "./keys.js";
import { connectLabels } from "./labels.js";
import { connectListing } from "./listing.js";
import { connectLoop } from "./loop.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { resumeAfterReload } from "./resume.js";
import { connectScrubberTools } from "./scrubber.js";
import { connectShareButton } from "./share-button.js";
import { connectSketches } from "./sketch.js";
import { connectZoom } from "./zoom.js";

const player = new Player();
const panel = new Panel(player);
const camera = new Camera(player);
connectControls(player);
connectScrubberTools(player);
connectListing(player);
connectSketches(player, panel);
connectAnnouncer(player, panel);
connectBoardText(player, panel);
connectLabels(player, camera);
connectZoom(camera);
connectInspector(panel, camera);
const { setLoop, endLoopHere } = connectLoop(player);
connectKeys({
  A: () => endLoopHere("first"),
  B: () => endLoopHere("last"),
  I: () => {
    panel.pick("cell");
    camera.stage.focus();
  },
});
find("#show-keys", HTMLElement).onclick = () => find("#keys", HTMLDialogElement).showModal();
followInAddress(player, panel);
resumeAfterReload(player, { camera, setLoop });
connectShareButton(player);
player.refresh();
