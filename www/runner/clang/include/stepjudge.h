/* Goes before every source: what GCC's library has and this one lacks. */
#ifndef STEPJUDGE_H
#define STEPJUDGE_H
#ifdef __cplusplus
namespace std {
template <class T> constexpr T __stepjudge_gcd(T a, T b) { return b == 0 ? a : __stepjudge_gcd<T>(b, a % b); }
template <class T> constexpr T __stepjudge_lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
#endif
