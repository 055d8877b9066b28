#include <iostream>
#include <vector>
using namespace std;

struct Shark {
    int speed = 0;
    int dir = 0;
    int size = 0;
};
typedef vector<vector<Shark>> Sea;

const int dy[5] = {0, -1, 1, 0, 0};
const int dx[5] = {0, 0, 0, 1, -1};
const int opposite[5] = {0, 2, 1, 4, 3};
int R, C, M;
Sea sea;

int catchShark(int x) {
    for (int y = 0; y < R; y++) {
        if (sea[y][x].size > 0) {
            int got = sea[y][x].size;
            sea[y][x] = Shark();
            return got;
        }
    }
    return 0;
}

void swim(int& y, int& x, Shark& s) {
    int period = s.dir <= 2 ? 2 * (R - 1) : 2 * (C - 1);
    int left = s.speed % period;
    while (left > 0) {
        int room;
        if (s.dir == 1) room = y;
        else if (s.dir == 2) room = R - 1 - y;
        else if (s.dir == 3) room = C - 1 - x;
        else room = x;
        int go = left < room ? left : room;
        y += dy[s.dir] * go;
        x += dx[s.dir] * go;
        left -= go;
        if (left > 0) s.dir = opposite[s.dir];
    }
}

void moveAll() {
    Sea after(R, vector<Shark>(C));
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            Shark s = sea[i][j];
            if (s.size == 0) continue;
            int y = i, x = j;
            swim(y, x, s);
            if (after[y][x].size < s.size) after[y][x] = s;
        }
    }
    sea = after;
}

int main() {
    cin >> R >> C >> M;
    sea.assign(R, vector<Shark>(C));
    for (int i = 0; i < M; i++) {
        int r, c;
        Shark s;
        cin >> r >> c >> s.speed >> s.dir >> s.size;
        sea[r - 1][c - 1] = s;
    }
    int total = 0;
    for (int king = 0; king < C; king++) {
        total += catchShark(king);
        moveAll();
    }
    cout << total << endl;
    return 0;
}
