#include <iostream>
#include <vector>
using namespace std;

struct Dart {
    int x, y;
};

vector<Dart> darts;

bool inside(Dart d, int radius) {
    return d.x * d.x + d.y * d.y <= radius * radius;
}

int score(Dart d) {
    for (int p = 10; p >= 1; p--) {
        if (inside(d, 20 * (11 - p)))
            return p;
    }
    return 0;
}

long long totalScore() {
    long long total = 0;
    for (Dart d : darts)
        total += score(d);
    return total;
}

void readDarts() {
    int n;
    cin >> n;
    darts.clear();
    for (int i = 0; i < n; i++) {
        Dart d = {0, 0};
        cin >> d.x >> d.y;
        darts.push_back(d);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    for (int t = 1; t <= tests; t++) {
        readDarts();
        cout << "#" << t << " " << totalScore() << "\n";
    }
    return 0;
}
