// Puts the player together. It keeps time and buffers frames; the server draws every one.
import "../copy.js";
import { find } from "../dom.js";
import { followInAddress } from "./address.js";
import { connectControls } from "./controls.js";
import { connectKeys } from "./keys.js";
import { Player } from "./player.js";

const player = new Player(find("#player", HTMLElement));
connectControls(player);
connectKeys(player);
followInAddress(player);
player.refresh();
