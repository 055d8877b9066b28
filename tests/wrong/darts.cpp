// Darts as a student might write it, with a square root.
// With no -D flag it is right; each flag puts in one mistake.
#include <cmath>
#include <cstdio>

int score(int x, int y) {
  double distance = sqrt(x * x + y * y);
#ifdef LINE_OUTSIDE
  int points = 10 - (int)floor(distance / 20);
#else
  int points = 11 - (int)ceil(distance / 20);
#endif
#ifndef CENTRE_11
  if (points > 10) points = 10;
#endif
#ifndef NEGATIVE
  if (points < 0) points = 0;
#endif
#ifdef OUTER_RING
  if (distance > 180) points = 0;
#endif
  return points;
}

int main() {
  int tests, n, x, y, total = 0;
  scanf("%d", &tests);
  for (int t = 1; t <= tests; t++) {
#ifndef NOT_RESET
    total = 0;
#endif
    for (scanf("%d", &n); n--; total += score(x, y)) scanf("%d %d", &x, &y);
#ifndef NO_LABEL
    printf("#%d ", t);
#endif
    printf("%d\n", total);
  }
}
