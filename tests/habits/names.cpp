// Right, with names that GCC's <iostream> leaves free, and a million numbers read from cin.
#include <iostream>
using namespace std;

int count, list, x1;
double y1;

main() {
    cin >> list;
    for (int t = 1; t <= list; t++) {
        uint total = 0;
        for (cin >> count; count > 0; count--) {
            cin >> x1 >> y1;
            for (int r = 20; r <= 200; r += 20) total += x1 * x1 + y1 * y1 <= r * r;
        }
        cout << "#" << t << " " << total << endl;
    }
}
