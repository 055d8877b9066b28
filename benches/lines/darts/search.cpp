#include <algorithm>
#include <iostream>
using namespace std;

int limits[10];

int points(int x, int y) {
    int squared = x * x + y * y;
    int ring = lower_bound(limits, limits + 10, squared) - limits;
    return 10 - ring;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    for (int i = 0; i < 10; i++) {
        int radius = 20 * (i + 1);
        limits[i] = radius * radius;
    }
    int tests;
    cin >> tests;
    int total = 0;
    for (int t = 1; t <= tests; t++) {
        int n;
        cin >> n;
        total = 0;
        for (int i = 0; i < n; i++) {
            int x, y;
            cin >> x >> y;
            total += points(x, y);
        }
        cout << "#" << t << " " << total << "\n";
    }
}
