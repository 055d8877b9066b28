// Darts.
#include <cstdio>

int main() {
    // A dart scores p or more if x * x + y * y is at most limit[p]. No square root is needed.
    int limit[11];
    for (int p = 1; p <= 10; p++) {
        int radius = 20 * (11 - p);
        limit[p] = radius * radius;
    }

    int tests;
    scanf("%d", &tests);
    for (int test = 1; test <= tests; test++) {
        int count, total = 0;
        scanf("%d", &count);
        for (int i = 0; i < count; i++) {
            int x, y;
            scanf("%d %d", &x, &y);
            int squared = x * x + y * y;
            int points = 10;
            while (points > 0 && squared > limit[points]) points--;
            total += points;
        }
        printf("#%d %d\n", test, total);
    }
}
