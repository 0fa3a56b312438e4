// Asks again for a page that the server was too busy to make.
import { find } from "./dom.js";

const notice = find("#retrying", HTMLElement);
const form = document.querySelector("#resend");

const timer = setTimeout(
  () => (form instanceof HTMLFormElement ? form.requestSubmit() : location.reload()),
  1000 * Number(notice.dataset.seconds) * (1 + Math.random() / 2),
);
// Someone who has turned to the text sends it when they are ready.
form?.addEventListener("focusin", () => {
  clearTimeout(timer);
  notice.hidden = true;
});
