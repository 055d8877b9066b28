#include <stdio.h>
#include <string.h>

#define SIDE 100
#define SHARKS 10000

/* Sharks count from 1; index 0 stands for none and has size 0. */
static int row[SHARKS + 1], col[SHARKS + 1];
static int vrow[SHARKS + 1], vcol[SHARKS + 1];
static int size[SHARKS + 1];
static char gone[SHARKS + 1];
static int owner[SIDE + 1][SIDE + 1];

static void reflect(int *pos, int *velocity, int last) {
    *pos += *velocity;
    while (*pos < 1 || *pos > last) {
        if (*pos < 1)
            *pos = 2 - *pos;
        else
            *pos = 2 * last - *pos;
        *velocity = -*velocity;
    }
}

int main(void) {
    int r, c, m, i, x, y;
    int sum = 0;
    scanf("%d %d %d", &r, &c, &m);
    for (i = 1; i <= m; i++) {
        int speed, dir;
        scanf("%d %d %d %d %d", &row[i], &col[i], &speed, &dir, &size[i]);
        if (dir == 1 || dir == 4)
            speed = -speed;
        if (dir < 3)
            vrow[i] = speed % (2 * r - 2);
        else
            vcol[i] = speed % (2 * c - 2);
        owner[row[i]][col[i]] = i;
    }
    for (x = 1; x <= c; x++) {
        y = 1;
        while (y < r && owner[y][x] == 0)
            y++;
        sum += size[owner[y][x]];
        gone[owner[y][x]] = 1;
        memset(owner, 0, sizeof owner);
        for (i = 1; i <= m; i++) {
            int other;
            if (gone[i])
                continue;
            reflect(&row[i], &vrow[i], r);
            reflect(&col[i], &vcol[i], c);
            other = owner[row[i]][col[i]];
            if (size[other] > size[i]) {
                gone[i] = 1;
            } else {
                gone[other] = 1;
                owner[row[i]][col[i]] = i;
            }
        }
    }
    printf("%d\n", sum);
    return 0;
}
