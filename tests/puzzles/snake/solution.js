const words = require("node:fs").readFileSync(`${__dirname}/test.txt`, "utf8").trim().split(/\s+/);
const size = Number(words.shift());
const pairs = () => Array.from({ length: Number(words.shift()) }, () => words.splice(0, 2));
const apples = new Set(pairs().map(String));
const turns = new Map(pairs());
const body = ["1,1"];
let [row, column, down, right, second] = [1, 1, 0, 1, 0];
for (;;) {
  [row, column, second] = [row + down, column + right, second + 1];
  const head = `${row},${column}`;
  if (Math.min(row, column) < 1 || Math.max(row, column) > size || body.includes(head)) break;
  body.push(head);
  if (!apples.delete(head)) body.shift();
  const side = turns.get(String(second));
  if (side) [down, right] = side === "D" ? [right, -down] : [-right, down];
}
console.log(second);
