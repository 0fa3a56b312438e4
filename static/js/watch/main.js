// Runs the page that `gridreplay check --open` shows.
import { find } from "../dom.js";
import { WatchCard } from "./card.js";

const { input, watch, source } = JSON.parse(find("#page-data", HTMLScriptElement).text);
new WatchCard(find("#watch", HTMLElement), { input, watch, source }).show();
