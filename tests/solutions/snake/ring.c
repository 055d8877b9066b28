#include <stdio.h>

#define MAXN 1000
#define RING 50001

/* A cell is the number row * n + col, both from 0. */
static char wall[MAXN * MAXN];
static char apple[MAXN * MAXN];
static char taken[MAXN * MAXN];
static int ring[RING];
static int n;

static void mark(char *cells) {
    int count, row, col;
    scanf("%d", &count);
    while (count-- > 0) {
        scanf("%d %d", &row, &col);
        cells[(row - 1) * n + col - 1] = 1;
    }
}

static int ahead(int cell, int dy, int dx) {
    int row = (cell / n + dy + n) % n;
    int col = (cell % n + dx + n) % n;
    return row * n + col;
}

int main(void) {
    int level, m, i;
    int head = 0;
    int tail = 0;
    int length = 1;
    int dy = 0;
    int dx = 1;
    scanf("%d %d %d", &level, &n, &m);
    mark(wall);
    mark(apple);
    taken[0] = 1;
    for (i = 0; i < m; i++) {
        int next;
        while (wall[ahead(ring[head], dy, dx)]) {
            int old = dy;
            dy = dx;
            dx = -old;
        }
        next = ahead(ring[head], dy, dx);
        /* The tail moves first, so its cell is free for the head. */
        taken[ring[tail]] = apple[next];
        if (taken[next])
            break;
        if (apple[next]) {
            apple[next] = 0;
            length++;
        } else {
            tail = (tail + 1) % RING;
        }
        head = (head + 1) % RING;
        ring[head] = next;
        taken[next] = 1;
    }
    printf("%d %d", ring[head] / n + 1, ring[head] % n + 1);
    if (level != 1)
        printf(" %d", length);
    if (level == 3)
        printf(" %d %d", ring[tail] / n + 1, ring[tail] % n + 1);
    printf("\n");
    return 0;
}
