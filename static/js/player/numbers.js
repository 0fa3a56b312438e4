/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The numbers in a data attribute. @type {(list?: string) => number[]} */
export const numbersIn = (list) => (list ? list.split(" ").map(Number) : []);
