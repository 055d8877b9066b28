#include <stdio.h>
typedef unsigned stepjudge_unsigned;
static inline char *stepjudge_line(char *text) {
    int length = 0, next;
    while ((next = getchar()) != EOF && next != '\n') text[length++] = (char)next;
    text[length] = 0;
    return next == EOF && !length ? 0 : text;
}
#ifdef __cplusplus
namespace std {
template <class T> constexpr T stepjudge_greatest_divisor(T a, T b) {
    return b == 0 ? a : stepjudge_greatest_divisor<T>(b, a % b);
}
template <class T> constexpr T stepjudge_logarithm(T n) { return 63 - __builtin_clzll(n); }
}
#ifndef __GLIBCXX__
// Enough for a template that names these and never uses them.
namespace __gnu_cxx {}
namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
template <class...> struct tree_order_statistics_node_update;
template <class, class, class = void, class = void, template <class...> class = tree_order_statistics_node_update> struct tree;
template <class...> struct gp_hash_table;
}
#endif
#endif
