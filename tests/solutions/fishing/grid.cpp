#include <cstdio>
#include <cstring>

struct Shark {
    int speed, dir, size;
};

int R, C, M;
Shark sea[101][101];
Shark moved[101][101];

// Swims from edge to edge along a line of cells; returns whether it ends facing the far end.
bool swim(int &pos, bool forward, int steps, int cells) {
    steps %= 2 * (cells - 1);
    int room = forward ? cells - pos : pos - 1;
    while (steps > room) {
        steps -= room;
        pos = forward ? cells : 1;
        forward = !forward;
        room = cells - 1;
    }
    pos += forward ? steps : -steps;
    return forward;
}

void moveAll() {
    memset(moved, 0, sizeof(moved));
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            Shark s = sea[i][j];
            if (s.size == 0)
                continue;
            int r = i;
            int c = j;
            if (s.dir <= 2)
                s.dir = swim(r, s.dir == 2, s.speed, R) ? 2 : 1;
            else
                s.dir = swim(c, s.dir == 3, s.speed, C) ? 3 : 4;
            if (s.size > moved[r][c].size)
                moved[r][c] = s;
        }
    }
    memcpy(sea, moved, sizeof(sea));
}

int main() {
    scanf("%d %d %d", &R, &C, &M);
    for (int i = 0; i < M; i++) {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        sea[r][c] = {s, d, z};
    }
    int total = 0;
    for (int col = 1; col <= C; col++) {
        for (int row = 1; row <= R; row++) {
            if (sea[row][col].size > 0) {
                total += sea[row][col].size;
                sea[row][col].size = 0;
                break;
            }
        }
        moveAll();
    }
    printf("%d\n", total);
    return 0;
}
