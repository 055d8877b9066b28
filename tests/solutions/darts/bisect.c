#include <stdio.h>

static int read_int(void) {
    int sign = 1;
    int value = 0;
    int ch = getchar();
    while (ch != '-' && ch < '0')
        ch = getchar();
    if (ch == '-') {
        sign = -1;
        ch = getchar();
    }
    while (ch >= '0') {
        value = value * 10 + ch - '0';
        ch = getchar();
    }
    return sign * value;
}

/* The number of the smallest circle that holds the dart, or 11 for a miss. */
static int circle(int d2) {
    int lo = 1;
    int hi = 11;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (d2 > 400 * mid * mid)
            lo = mid + 1;
        else
            hi = mid;
    }
    return lo;
}

int main(void) {
    int tests = read_int();
    int t = 0;
    while (t < tests) {
        int n = read_int();
        long total = 0;
        for (; n > 0; n--) {
            int x = read_int();
            int y = read_int();
            total += 11 - circle(x * x + y * y);
        }
        t++;
        printf("#%d %ld\n", t, total);
    }
    return 0;
}
