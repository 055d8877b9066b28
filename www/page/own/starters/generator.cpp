#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
    // The size runs from 1 (the smallest inputs) to 100 (the limits).
    int seed = atoi(argv[1]), size = atoi(argv[2]);
    std::mt19937 random(seed);
    auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };

    // Change the rest so that it prints one legal input of your problem.
    int n = between(1, 2 + size);
    printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", between(1, 10 * size), i < n ? ' ' : '\n');
}
