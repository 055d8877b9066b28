#include <cstdio>
#include <cstdlib>

// The score of each point in one quarter of the board.
int score[201][201];

// Every circle adds one point to all that it holds.
void paint(int r) {
    for (int x = 0; x <= r; ++x)
        for (int y = 0; x * x + y * y <= r * r; ++y)
            ++score[x][y];
}

long long playRound() {
    int left;
    scanf("%d", &left);
    long long sum = 0;
    while (left--) {
        int x, y;
        scanf("%d%d", &x, &y);
        x = std::abs(x);
        y = std::abs(y);
        sum += score[x][y];
    }
    return sum;
}

int main() {
    for (int r = 20; r <= 200; r += 20)
        paint(r);
    int T;
    scanf("%d", &T);
    for (int tc = 0; tc < T; ++tc)
        printf("#%d %lld\n", tc + 1, playRound());
}
