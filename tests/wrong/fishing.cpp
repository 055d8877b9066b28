// Fishing King as a student might write it, with sharks stored in the grid.
// With no -D flag it is right; each flag puts in one mistake.
#include <cstdio>
#include <cstring>

struct Shark { int speed, dir, size, moved; } sea[101][101], next[101][101];
int R, C, total, dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 1, -1};

void fish(int col) {
  for (int i = 1; i <= R; i++) {
#ifdef CATCHES_DEEPEST
    Shark& shark = sea[R + 1 - i][col];
#else
    Shark& shark = sea[i][col];
#endif
    total += shark.size;
    if (shark.size) return void(shark.size = 0);
  }
}

void swim(int second) {
#ifdef EATS_UNMOVED
  auto& to = sea;
#else
  auto& to = next;
#endif
  memset(next, 0, sizeof next);
  for (int i = 1; i <= R; i++)
    for (int j = 1; j <= C; j++) {
      Shark s = sea[i][j];
      if (!s.size || s.moved == second) continue;
      sea[i][j].size = 0;
      int r = i, c = j, d = s.dir;
      for (int k = 0; k < s.speed; k++) {
        if (r + dr[d] < 1 || r + dr[d] > R || c + dc[d] < 1 || c + dc[d] > C) d += d % 2 ? 1 : -1;
        r += dr[d], c += dc[d];
      }
#ifndef DIRECTION_LOST
      s.dir = d;
#endif
      s.moved = second;
#ifdef SMALLER_SURVIVES
      if (!to[r][c].size || s.size < to[r][c].size) to[r][c] = s;
#else
      if (s.size > to[r][c].size) to[r][c] = s;
#endif
    }
  memmove(sea, to, sizeof sea);
}

int main() {
  int m, r, c, s, d, z;
  for (scanf("%d %d %d", &R, &C, &m); m--; sea[r][c] = {s, d, z, 0}) {
    scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
#if defined(PERIOD_N)
    s %= d <= 2 ? R : C;
#elif defined(PERIOD_N_1)
    s %= (d <= 2 ? R : C) - 1;
#elif defined(PERIOD_AXIS)
    s %= 2 * (d <= 2 ? C : R) - 2;
#elif defined(LEFT_RIGHT)
    if (d > 2) d = 7 - d;
#endif
  }
  for (int col = 1; col <= C; col++) {
#ifdef MOVES_FIRST
    swim(col), fish(col);
#else
    fish(col), swim(col);
#endif
  }
  printf("%d\n", total);
}
