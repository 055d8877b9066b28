#include <fstream>
#include <list>
using namespace std;

ifstream fin("snake.in");
ofstream fout("snake.out");

enum { GOL, ZID, MAR, CORP };
struct Poz { int l, c; };
char harta[1002][1002];
int n;

Poz vecin(Poz p, char dir) {
    if (dir == 'E') p.c++;
    if (dir == 'S') p.l++;
    if (dir == 'V') p.c--;
    if (dir == 'N') p.l--;
    if (p.l > n) p.l = 1;
    if (p.c > n) p.c = 1;
    if (p.l < 1) p.l = n;
    if (p.c < 1) p.c = n;
    return p;
}

char dreapta(char dir) {
    if (dir == 'E') return 'S';
    if (dir == 'S') return 'V';
    if (dir == 'V') return 'N';
    return 'E';
}

void citeste(int fel) {
    int cate;
    fin >> cate;
    while (cate--) {
        int l, c;
        fin >> l >> c;
        harta[l][c] = fel;
    }
}

int main() {
    int nivel, m;
    fin >> nivel >> n >> m;
    citeste(ZID);
    citeste(MAR);
    list<Poz> sarpe;
    sarpe.push_front({1, 1});
    harta[1][1] = CORP;
    char dir = 'E';
    for (int pas = 1; pas <= m; pas++) {
        Poz cap = sarpe.front(), coada = sarpe.back();
        while (harta[vecin(cap, dir).l][vecin(cap, dir).c] == ZID)
            dir = dreapta(dir);
        Poz nou = vecin(cap, dir);
        bool peCoada = nou.l == coada.l && nou.c == coada.c;
        if (harta[nou.l][nou.c] == CORP && !peCoada)
            break;
        if (harta[nou.l][nou.c] != MAR) {
            harta[coada.l][coada.c] = GOL;
            sarpe.pop_back();
        }
        harta[nou.l][nou.c] = CORP;
        sarpe.push_front(nou);
    }
    fout << sarpe.front().l << " " << sarpe.front().c;
    if (nivel >= 2) fout << " " << sarpe.size();
    if (nivel == 3) fout << " " << sarpe.back().l << " " << sarpe.back().c;
    fout << "\n";
    return 0;
}
