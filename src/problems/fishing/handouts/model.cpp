// Fishing King.
#include <cstdio>

// An empty cell has size 0.
struct Shark {
    int size, speed;
    bool isVertical;
    int place;  // Its place on the trip there and back.
};

Shark sea[101][101], moved[101][101];

// In a line of n cells, places 0 to n - 1 are the way there, and the rest are the way back.
int cellOf(int place, int n) {
    if (place < n) return place + 1;
    return 2 * (n - 1) - place + 1;
}

int main() {
    int rows, cols, count;
    scanf("%d %d %d", &rows, &cols, &count);
    for (int i = 0; i < count; i++) {
        int row, col, speed, direction, size;
        scanf("%d %d %d %d %d", &row, &col, &speed, &direction, &size);
        bool isVertical = direction <= 2;
        int loop = 2 * ((isVertical ? rows : cols) - 1);
        int place = (isVertical ? row : col) - 1;
        // Up and left are the way back.
        if (direction == 1 || direction == 4) place = (loop - place) % loop;
        sea[row][col] = {size, speed, isVertical, place};
    }

    int total = 0;
    for (int fisherman = 1; fisherman <= cols; fisherman++) {
        for (int row = 1; row <= rows; row++) {
            if (sea[row][fisherman].size > 0) {
                total += sea[row][fisherman].size;
                sea[row][fisherman].size = 0;
                break;
            }
        }
        // The sharks swim into a second grid, so that none meets one that has not moved yet.
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                Shark shark = sea[row][col];
                if (shark.size == 0) continue;
                int n = shark.isVertical ? rows : cols;
                shark.place = (shark.place + shark.speed) % (2 * (n - 1));
                int newRow = shark.isVertical ? cellOf(shark.place, n) : row;
                int newCol = shark.isVertical ? col : cellOf(shark.place, n);
                if (shark.size > moved[newRow][newCol].size) moved[newRow][newCol] = shark;
            }
        }
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                sea[row][col] = moved[row][col];
                moved[row][col].size = 0;
            }
        }
    }
    printf("%d\n", total);
}
