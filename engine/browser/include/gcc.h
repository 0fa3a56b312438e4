// Gives a source the extras of GCC's library that solutions use. It is included before line 1.
#pragma once

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b ? __gcd<T>(b, a % b) : a; }
template <class T> constexpr T __lg(T number) { return 63 - __builtin_clzll(number); }
}
