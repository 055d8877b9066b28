#include <deque>
#include <fstream>
using namespace std;

ifstream fin("snake.in");
ofstream fout("snake.out");

struct Cell {
    int row, col;
};

int n;
bool wall[1002][1002], apple[1002][1002], body[1002][1002];
deque<Cell> snake;

Cell ahead(Cell p, char dir)
{
    if (dir == 'E') p.col++;
    else if (dir == 'S') p.row++;
    else if (dir == 'W') p.col--;
    else p.row--;
    if (p.row > n) p.row = 1;
    if (p.row < 1) p.row = n;
    if (p.col > n) p.col = 1;
    if (p.col < 1) p.col = n;
    return p;
}

char turnRight(char dir)
{
    if (dir == 'E') return 'S';
    if (dir == 'S') return 'W';
    if (dir == 'W') return 'N';
    return 'E';
}

bool bites(Cell p)
{
    Cell tail = snake.back();
    if (p.row == tail.row && p.col == tail.col)
        return false;
    return body[p.row][p.col];
}

void readCells(bool grid[][1002])
{
    int count = 0;
    fin >> count;
    for (int i = 0; i < count; i++) {
        int r, c;
        fin >> r >> c;
        grid[r][c] = true;
    }
}

int main()
{
    int level, moves;
    fin >> level >> n >> moves;
    readCells(wall);
    readCells(apple);
    snake.push_front({1, 1});
    body[1][1] = true;
    char dir = 'E';
    for (int step = 1; step <= moves; step++) {
        Cell to = ahead(snake.front(), dir);
        while (wall[to.row][to.col]) {
            dir = turnRight(dir);
            to = ahead(snake.front(), dir);
        }
        if (bites(to))
            break;
        if (apple[to.row][to.col]) {
            apple[to.row][to.col] = false;
        } else {
            body[snake.back().row][snake.back().col] = false;
            snake.pop_back();
        }
        snake.push_front(to);
        body[to.row][to.col] = true;
    }
    fout << snake.front().row << ' ' << snake.front().col;
    if (level > 1) fout << ' ' << snake.size();
    if (level > 2) fout << ' ' << snake.back().row << ' ' << snake.back().col;
    fout << '\n';
    return 0;
}
