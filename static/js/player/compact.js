// Sets up the compact player, which the embed and the offline file share.
import { find } from "../dom.js";
import { connectAnnouncer } from "./announcer.js";
import { Camera } from "./camera.js";
import { connectControls } from "./controls.js";
import { reducedMotion } from "./glide.js";
import { connectKeys } from "./keys.js";
import { connectLabels } from "./labels.js";
import { Player } from "./player.js";
import { resumeAfterReload } from "./resume.js";
import { connectLinks } from "./scrubber.js";
import { connectZoom } from "./zoom.js";

const player = new Player();
const camera = new Camera(player);
connectControls(player);
connectLabels(player, camera, { whereverRoom: true });
connectZoom(camera, { isEmbedded: true });
connectLinks(player);
connectAnnouncer(player);
connectKeys({});

const permalink = document.querySelector("#permalink");
player.onChange(() => {
  // In a file with steps left out, the scrubber counts frames, and only the frame knows its step.
  find("#step-shown", HTMLElement).textContent = player.frame.dataset.step ?? "";
  if (permalink instanceof HTMLAnchorElement) permalink.search = `?step=${player.wanted}`;
});
if ("loop" in player.root.dataset) player.loop = player.whole;
if ("autoplay" in player.root.dataset && !reducedMotion.matches) player.play();
else player.refresh();
resumeAfterReload(player, { camera });
