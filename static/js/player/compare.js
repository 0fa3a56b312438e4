// Sets up the player for two runs side by side. It has playback and keys, but no tabs.
import "../copy.js";
import { followInAddress } from "./address.js";
import { connectAnnouncer } from "./announcer.js";
import { connectControls } from "./controls.js";
import { connectKeys } from "./keys.js";
import { Player } from "./player.js";
import { resumeAfterReload } from "./resume.js";
import { connectLinks } from "./scrubber.js";
import { connectShareButton } from "./share-button.js";

const player = new Player();
connectControls(player);
connectLinks(player);
connectAnnouncer(player);
connectKeys({});
connectShareButton(player);
followInAddress(player);
resumeAfterReload(player);
player.refresh();
