// Numbers the rows and columns in view, as _rulers.svg does for the whole board.
import { find } from "../dom.js";

const rulers = find("#rulers", SVGGElement);
const field = find("#stage .field", SVGSVGElement);

/** @type {(camera: import("./camera.js").Camera, base: number) => void} */
export function drawRulers({ corner, span, rows, columns }, base) {
  const every = [1, 2, 5, 10, 20, 50].find((gap) => span <= 16 * gap) ?? 100;
  const [margin, length] = [field.x.baseVal.value, field.width.baseVal.value];
  const labels = [];
  for (const [axis, start] of Object.entries(corner)) {
    const end = Math.min(start + span, axis === "x" ? columns : rows);
    for (let cell = Math.ceil(start - 0.5); cell + 0.5 < end; cell++) {
      if ((cell + base) % every) continue;
      const label = document.createElementNS(rulers.namespaceURI, "text");
      label.setAttribute(axis === "x" ? "y" : "x", String(margin / 2));
      label.setAttribute(axis, String(margin + (length * (cell + 0.5 - start)) / span));
      label.textContent = String(cell + base);
      labels.push(label);
    }
  }
  rulers.replaceChildren(...labels);
}
