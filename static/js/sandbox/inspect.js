// Writes values as Node's console.log does, except that long arrays stay on one line.

/** @type {(value: unknown, depth: number) => string} */
function inspect(value, depth) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const parts = isList
    ? Array.from(/** @type {Iterable<unknown>} */ (value), (each) => inspect(each, depth + 1))
    : Object.entries(value).map(([key, each]) => `${key}: ${inspect(each, depth + 1)}`);
  const inside = parts.length ? ` ${parts.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

/** Returns the line that console.log prints for its arguments. @param {unknown[]} values */
export function format([...values]) {
  if (typeof values[0] === "string") {
    values[0] = values[0].replace(/%[sdi]/g, (mark) =>
      values.length > 1 ? inspect(values.splice(1, 1)[0], 0) : mark,
    );
  }
  return values.map((value) => inspect(value, 0)).join(" ");
}
