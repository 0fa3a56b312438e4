// Gives a source the extras of GCC's library that solutions use. It is included before line 1.
#pragma once

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b ? __gcd<T>(b, a % b) : a; }
template <class T> constexpr T __lg(T number) { return 63 - __builtin_clzll(number); }
}

// `size ->* Widened()` has 64 bits, as on a judge. No other operator binds just after a cast.
namespace gridreplay {
struct Widened {};
template <class T> constexpr T operator->*(T other, Widened) { return other; }
constexpr unsigned long long operator->*(unsigned long size, Widened) { return size; }
}
