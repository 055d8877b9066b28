#include <stdio.h>

int main(void)
{
    int T, tc, n, i;
    int x, y;
    int d;
    int sum;

    scanf("%d", &T);
    for (tc = 1; tc <= T; tc++)
    {
        scanf("%d", &n);
        sum = 0;
        for (i = 0; i < n; i++)
        {
            scanf("%d %d", &x, &y);
            d = x * x + y * y;
            if (d <= 400) sum += 10;
            else if (d <= 1600) sum += 9;
            else if (d <= 3600) sum += 8;
            else if (d <= 6400) sum += 7;
            else if (d <= 10000) sum += 6;
            else if (d <= 14400) sum += 5;
            else if (d <= 19600) sum += 4;
            else if (d <= 25600) sum += 3;
            else if (d <= 32400) sum += 2;
            else if (d <= 40000) sum += 1;
        }
        printf("#%d %d\n", tc, sum);
    }
    return 0;
}
