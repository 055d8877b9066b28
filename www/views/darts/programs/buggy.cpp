#include <cmath>
#include <cstdio>

int points(int x, int y) {
    int distance = sqrt(x * x + y * y);
    for (int p = 10; p >= 1; p--) {
        if (distance <= 20 * (11 - p)) return p;
    }
    return 0;
}

int main() {
    int tests;
    scanf("%d", &tests);
    for (int t = 1; t <= tests; t++) {
        int n, total = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            int x, y;
            scanf("%d %d", &x, &y);
            total += points(x, y);
        }
        printf("#%d %d\n", t, total);
    }
}
