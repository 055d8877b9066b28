#include <iostream>
using namespace std;

int points(int x, int y) {
    int squared = x * x + y * y;
    for (int p = 10; p >= 1; p--) {
        int radius = 20 * (11 - p);
        if (squared <= radius * radius) {
            return p;
        }
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    for (int t = 1; t <= tests; t++) {
        int n;
        cin >> n;
        int total = 0;
        for (int i = 0; i < n; i++) {
            int x, y;
            cin >> x >> y;
            total += points(x, y);
        }
        cout << "#" << t << " " << total << "\n";
    }
    return 0;
}
