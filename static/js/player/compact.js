// Sets up the compact player, which the embed and the offline file share.
import { connectAnnouncer } from "./announcer.js";
import { connectControls } from "./controls.js";
import { reducedMotion } from "./glide.js";
import { connectKeys } from "./keys.js";
import { Player } from "./player.js";
import { resumeAfterReload } from "./resume.js";
import { connectLinks } from "./scrubber.js";

const player = new Player();
connectControls(player);
connectLinks(player);
connectAnnouncer(player);
connectKeys({});

const permalink = document.querySelector("#permalink");
player.onChange(() => {
  if (permalink instanceof HTMLAnchorElement) permalink.search = `?step=${player.wanted}`;
});
if ("loop" in player.root.dataset) player.loop = player.whole;
if ("autoplay" in player.root.dataset && !reducedMotion.matches) player.play();
else player.refresh();
resumeAfterReload(player);
