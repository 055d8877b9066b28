#include <cstdio>
#include <cstring>

struct Shark {
    int down, across, size;
};

Shark sea[101][101], after[101][101];

void swim(int &place, int &speed, int last) {
    place += speed;
    while (place < 1 || place > last) {
        place = place < 1 ? 2 - place : 2 * last - place;
        speed = -speed;
    }
}

int main() {
    int rows, cols, m, total = 0;
    scanf("%d %d %d", &rows, &cols, &m);
    while (m-- > 0) {
        int row, col, speed, direction, size;
        scanf("%d %d %d %d %d", &row, &col, &speed, &direction, &size);
        if (direction == 1 || direction == 4) speed = -speed;
        if (direction <= 2) sea[row][col] = {speed % (2 * rows - 2), 0, size};
        else sea[row][col] = {0, speed % (2 * cols - 2), size};
    }
    for (int angler = 1; angler <= cols; angler++) {
        int top = 1;
        while (top < rows && sea[top][angler].size == 0) top++;
        total += sea[top][angler].size;
        sea[top][angler].size = 0;
        memset(after, 0, sizeof after);
        for (int i = 1; i <= rows; i++) {
            for (int j = 1; j <= cols; j++) {
                Shark shark = sea[i][j];
                if (shark.size == 0) continue;
                int row = i, col = j;
                swim(row, shark.down, rows);
                swim(col, shark.across, cols);
                after[row][col] = shark;
            }
        }
        memcpy(sea, after, sizeof sea);
    }
    printf("%d\n", total);
}
