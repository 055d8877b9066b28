#include <iostream>
using namespace std;

struct Shark {
    int row, col, speed, direction, size;
};

Shark sharks[10000];

int main() {
    int rows, cols, m;
    cin >> rows >> cols >> m;
    for (int i = 0; i < m; i++) {
        Shark &s = sharks[i];
        cin >> s.row >> s.col >> s.speed >> s.direction >> s.size;
    }

    // YOUR_PART

    return 0;
}
