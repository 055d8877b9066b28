#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
    int seed = atoi(argv[1]), size = atoi(argv[2]);
    std::mt19937 random(seed);
    auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };

    int side = 2 + 58 * size / 100, most = 2 * size + 18 * size * size / 100;
    int rows = between((side + 1) / 2, side);
    int cols = between((side + 1) / 2, side);
    printf("%d %d %d\n", rows, cols, between((most + 1) / 2, most));
    int row = between(1, rows);
    printf("%d %d\n", row, between(1, cols));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) putchar(between(1, 4) == 1 ? '#' : '.');
        putchar('\n');
    }
}
