#include <stdio.h>
#include <string.h>

int row[10001], col[10001], speed[10001], dir[10001], size[10001], alive[10001];
int owner[101][101];
int R, C, M;

/* Moves along a line of `length` cells. Returns 1 if the shark ends up going back. */
int swim(int *place, int length, int steps, int back) {
    int period = 2 * (length - 1);
    int x = *place - 1;
    if (back)
        x = period - x;
    x = (x + steps) % period;
    if (x >= length) {
        *place = period - x + 1;
        return 1;
    }
    *place = x + 1;
    return 0;
}

int main(void) {
    scanf("%d %d %d", &R, &C, &M);
    for (int i = 1; i <= M; i++) {
        scanf("%d %d %d %d %d", &row[i], &col[i], &speed[i], &dir[i], &size[i]);
        alive[i] = 1;
        owner[row[i]][col[i]] = i;
    }
    int total = 0;
    for (int king = 1; king <= C; king++) {
        for (int r = 1; r <= R; r++) {
            if (owner[r][king] != 0) {
                total += size[owner[r][king]];
                alive[owner[r][king]] = 0;
                break;
            }
        }
        memset(owner, 0, sizeof owner);
        for (int i = 1; i <= M; i++) {
            if (!alive[i])
                continue;
            if (dir[i] <= 2)
                dir[i] = swim(&row[i], R, speed[i], dir[i] == 1) ? 1 : 2;
            else
                dir[i] = swim(&col[i], C, speed[i], dir[i] == 4) ? 4 : 3;
            int other = owner[row[i]][col[i]];
            if (size[other] > size[i]) {
                alive[i] = 0;
            } else {
                alive[other] = 0;
                owner[row[i]][col[i]] = i;
            }
        }
    }
    printf("%d\n", total);
    return 0;
}
