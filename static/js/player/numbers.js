/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Parses a data attribute's space-separated numbers. @type {(list?: string) => number[]} */
export const numbersIn = (list) => (list ? list.split(" ").map(Number) : []);
