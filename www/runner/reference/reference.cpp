// What solutions do: reading numbers, and walking an array with some arithmetic.
#include <cstdio>

int cells[1000][1000];

int main() {
    int count, value, row = 0, col = 0, total = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &value);
        for (int step = 0; step < 40; step++) {
            col = (col + value + step) % 1000;
            if (col < 8) row = (row + 1) % 1000;
            total = (total + ++cells[row][col]) % 10007;
        }
    }
    printf("%d\n", total);
}
