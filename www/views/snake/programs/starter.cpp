#include <fstream>
using namespace std;

ifstream fin("snake.in");
ofstream fout("snake.out");

bool wall[1001][1001], apple[1001][1001];

int main() {
    int level, n, m, walls, apples, row, col;
    fin >> level >> n >> m;
    fin >> walls;
    for (int i = 0; i < walls; i++) {
        fin >> row >> col;
        wall[row][col] = true;
    }
    fin >> apples;
    for (int i = 0; i < apples; i++) {
        fin >> row >> col;
        apple[row][col] = true;
    }

    // YOUR_PART

    return 0;
}
