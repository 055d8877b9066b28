// Snake as a student might write it, on one grid, reading snake.in and writing snake.out.
// With no -D flag it is right (and lets the tail block); each flag puts in one mistake, or varies one.
#include <cstdio>

char grid[1002][1002];  // '#' wall, 'a' apple
int onBody[1002][1002], rows[1000005], cols[1000005];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, n;

int wrap(int v) { return v < 1 ? n : v > n ? 1 : v; }

void readCell(FILE* in, int& r, int& c) {
#ifdef SWAPPED_INPUT
  fscanf(in, "%d %d", &c, &r);
#else
  fscanf(in, "%d %d", &r, &c);
#endif
}

bool wallAhead(int r, int c, int d) {
#ifdef WALL_ACROSS_EDGE
  return grid[r + dr[d]][c + dc[d]] == '#';
#else
  return grid[wrap(r + dr[d])][wrap(c + dc[d])] == '#';
#endif
}

int main() {
  FILE *in = fopen("snake.in", "r"), *out = fopen("snake.out", "w");
  int level, m, count, r, c, d = 0, head = 0, tail = 0;
  fscanf(in, "%d %d %d", &level, &n, &m);
  for (const char* kind = "#a"; *kind; kind++)
    for (fscanf(in, "%d", &count); count--; grid[r][c] = *kind) readCell(in, r, c);
  r = c = rows[0] = cols[0] = onBody[1][1] = 1;
#ifdef EXTRA_MOVE
  m++;
#endif
#ifdef MISSING_MOVE
  m--;
#endif
  for (int move = 0; move < m; move++) {
#if defined(TURN_COSTS_MOVE)
    if (wallAhead(r, c, d)) {
      d = (d + 1) % 4;
      continue;
    }
#elif defined(ONE_TURN)
    if (wallAhead(r, c, d)) d = (d + 1) % 4;
#elif defined(TURNS_LEFT)
    while (wallAhead(r, c, d)) d = (d + 3) % 4;
#else
    while (wallAhead(r, c, d)) d = (d + 1) % 4;
#endif
    r = wrap(r + dr[d]), c = wrap(c + dc[d]);
#if defined(HEAD_ONLY)
    if (onBody[r][c]) {
      rows[head] = r, cols[head] = c;
      break;
    }
#elif defined(REFUSED_MOVE_MADE)
    if (onBody[r][c]) m = 0;
#elif !defined(COLLISION_IGNORED)
    if (onBody[r][c]) break;
#endif
    if (grid[r][c] != 'a') onBody[rows[tail]][cols[tail]]--, tail++;
#ifndef APPLE_STAYS
    else grid[r][c] = 0;
#endif
#ifdef OVERWRITES_WALL
    grid[r][c] = 0;
#endif
    head++, rows[head] = r, cols[head] = c, onBody[r][c]++;
  }
  int *first = rows, *second = cols, base = 0;
#ifdef SWAPPED
  first = cols, second = rows;
#endif
#ifdef FROM_ZERO
  base = 1;
#endif
  fprintf(out, "%d %d", first[head] - base, second[head] - base);
  if (level > 1) fprintf(out, " %d", head - tail + 1);
  if (level > 2) fprintf(out, " %d %d", first[tail] - base, second[tail] - base);
  fprintf(out, "\n");
  fclose(out);
}
