// Bug: the top path score is found with the default sort(), which ranks 9 above 10.
const data = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const DR = [0, -1, -1, -1, 0, 1, 1, 1],
  DC = [-1, -1, 0, 1, 1, 1, 0, -1];
const empty = () => Array.from({ length: 16 }, () => Array(8).fill(0));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const readCell = () => data.shift() * 4 + data.shift() - 5;
function next(cell, d) {
  const r = (cell >> 2) + DR[d],
    c = (cell & 3) + DC[d];
  return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
}
const around = (cell) => [2, 0, 6, 4].map((d) => next(cell, d)).filter((to) => to >= 0);
const [m, s] = data.splice(0, 2);
const fish = empty(),
  smell = Array(16).fill(0);
for (let i = 0; i < m; i++) fish[readCell()][data.shift() - 1] += 1;
let shark = readCell();
for (let k = 1; k <= s; k++) {
  const moved = empty();
  fish.forEach((counts, cell) => {
    counts.forEach((count, d) => {
      for (let i = 0; i < 8; i++) {
        const e = (d + 8 - i) % 8,
          to = next(cell, e);
        if (to < 0 || to === shark || smell[to] >= k) continue;
        moved[to][e] += count;
        return;
      }
      moved[cell][d] += count;
    });
  });
  const paths = [];
  for (const a of around(shark))
    for (const b of around(a)) for (const c of around(b)) paths.push([a, b, c]);
  const scores = paths.map((path) => sum([...new Set(path)].map((cell) => sum(moved[cell]))));
  const top = [...scores].sort().pop();
  for (const cell of paths[scores.indexOf(top)]) {
    if (sum(moved[cell]) > 0) smell[cell] = k + 2;
    moved[cell].fill(0);
    shark = cell;
  }
  moved.forEach((counts, cell) => {
    counts.forEach((count, d) => {
      fish[cell][d] += count;
    });
  });
}
console.log(sum(fish.map(sum)));
