// The functions that a C or C++ program calls when a sanitizer finds something.

/** The kind of fault that each of UBSan's handlers stands for. The run goes on after these. */
export const FAULTS = {
  __ubsan_handle_out_of_bounds: "out-of-range",
  __ubsan_handle_add_overflow: "overflow",
  __ubsan_handle_sub_overflow: "overflow",
  __ubsan_handle_mul_overflow: "overflow",
  __ubsan_handle_negate_overflow: "overflow",
  __ubsan_handle_divrem_overflow: "division-by-zero",
};

/** The handlers of what would crash a native program, with the message for each. */
export const CRASHES = {
  __ubsan_handle_type_mismatch_v1: "null pointer dereference",
  __ubsan_handle_missing_return: "reached the end of a non-void function without a return",
};

/** Every function that the worker gives a program, besides WASI. */
export const IMPORTS = [
  ...Object.keys(FAULTS),
  ...Object.keys(CRASHES),
  "gridreplay_assertion",
  "system",
];
