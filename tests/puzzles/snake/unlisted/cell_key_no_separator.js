// Bug: cell keys join row and column with no separator, so (1,11) and (11,1) are one cell.
const tokens = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let pos = 0;
const num = () => Number(tokens[pos++]);
const key = (r, c) => `${r}${c}`;
const n = num();
const apples = new Set();
for (let k = num(); k > 0; k--) apples.add(key(num(), num()));
const turns = new Map();
for (let m = num(); m > 0; m--) turns.set(num(), tokens[pos++]);
const body = [key(1, 1)];
let r = 1,
  c = 1,
  dr = 0,
  dc = 1,
  t = 0;
for (;;) {
  t++;
  r += dr;
  c += dc;
  if (r < 1 || c < 1 || r > n || c > n || body.includes(key(r, c))) break;
  body.push(key(r, c));
  if (!apples.delete(key(r, c))) body.shift();
  if (turns.has(t)) [dr, dc] = turns.get(t) === "D" ? [dc, -dr] : [-dc, dr];
}
console.log(t);
