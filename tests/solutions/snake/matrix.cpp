#include <fstream>
using namespace std;

ifstream fin("snake.in");
ofstream fout("snake.out");

// '#' is a wall, '@' an apple, 'o' the snake.
char a[1001][1001];
// The direction in which the head left each cell; the tail follows it.
char way[1001][1001];
int n;

void go(int &l, int &c, int d) {
    if (d == 'E')
        c = c == n ? 1 : c + 1;
    else if (d == 'S')
        l = l == n ? 1 : l + 1;
    else if (d == 'W')
        c = c == 1 ? n : c - 1;
    else
        l = l == 1 ? n : l - 1;
}

char turnRight(char d) {
    if (d == 'E')
        return 'S';
    if (d == 'S')
        return 'W';
    if (d == 'W')
        return 'N';
    return 'E';
}

int main() {
    int level, m, z, k, l, c;
    fin >> level >> n >> m >> z;
    for (int i = 1; i <= z; i++) {
        fin >> l >> c;
        a[l][c] = '#';
    }
    fin >> k;
    for (int i = 1; i <= k; i++) {
        fin >> l >> c;
        a[l][c] = '@';
    }
    int headL = 1, headC = 1;
    int tailL = 1, tailC = 1;
    int len = 1;
    char d = 'E';
    a[1][1] = 'o';
    while (m > 0) {
        l = headL;
        c = headC;
        go(l, c, d);
        if (a[l][c] == '#') {
            d = turnRight(d);
            continue;
        }
        // Any part of the snake stops the game, the tail too.
        if (a[l][c] == 'o')
            break;
        way[headL][headC] = d;
        if (a[l][c] == '@') {
            len++;
        } else {
            a[tailL][tailC] = 0;
            go(tailL, tailC, way[tailL][tailC]);
        }
        a[l][c] = 'o';
        headL = l;
        headC = c;
        m--;
    }
    fout << headL << ' ' << headC;
    if (level > 1)
        fout << ' ' << len;
    if (level > 2)
        fout << ' ' << tailL << ' ' << tailC;
    fout << '\n';
}
