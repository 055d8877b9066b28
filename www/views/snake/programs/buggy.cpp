#include <fstream>
using namespace std;

ifstream fin("snake.in");
ofstream fout("snake.out");

bool wall[1002][1002], apple[1002][1002], body[1002][1002];
int rows[1000001], cols[1000001];
int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
int n;

int wrap(int place) {
    if (place > n) return 1;
    if (place < 1) return n;
    return place;
}

void read(bool cells[][1002]) {
    int count, row, col;
    fin >> count;
    while (count-- > 0) {
        fin >> row >> col;
        cells[row][col] = true;
    }
}

int main() {
    int level, m, way = 0, head = 0, tail = 0;
    fin >> level >> n >> m;
    read(wall);
    read(apple);
    rows[0] = cols[0] = 1;
    while (head < m) {
        int row = wrap(rows[head] + down[way]);
        int col = wrap(cols[head] + across[way]);
        if (wall[rows[head] + down[way]][cols[head] + across[way]]) {
            way = (way + 1) % 4;
            continue;
        }
        body[rows[tail]][cols[tail]] = apple[row][col];
        if (body[row][col]) break;
        if (!apple[row][col]) tail++;
        apple[row][col] = false;
        body[row][col] = true;
        head++;
        rows[head] = row;
        cols[head] = col;
    }
    fout << rows[head] << " " << cols[head];
    if (level >= 2) fout << " " << head - tail + 1;
    if (level == 3) fout << " " << rows[tail] << " " << cols[tail];
    fout << "\n";
}
