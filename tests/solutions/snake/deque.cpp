#include <deque>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

enum Cell { EMPTY, WALL, APPLE, BODY };

void readCells(vector<vector<Cell>>& board, Cell kind) {
    int count = 0;
    cin >> count;
    for (int i = 0; i < count; i++) {
        int row, col;
        cin >> row >> col;
        board[row - 1][col - 1] = kind;
    }
}

int main() {
    const int dr[4] = {0, 1, 0, -1};
    const int dc[4] = {1, 0, -1, 0};
    int level, n, moves;
    cin >> level >> n >> moves;
    vector<vector<Cell>> board(n, vector<Cell>(n, EMPTY));
    readCells(board, WALL);
    readCells(board, APPLE);
    deque<pair<int, int>> snake;
    snake.push_front({0, 0});
    board[0][0] = BODY;
    int dir = 0;
    for (int step = 0; step < moves; step++) {
        pair<int, int> head = snake.front();
        pair<int, int> tail = snake.back();
        int row = (head.first + dr[dir] + n) % n;
        int col = (head.second + dc[dir] + n) % n;
        while (board[row][col] == WALL) {
            dir = (dir + 1) % 4;
            row = (head.first + dr[dir] + n) % n;
            col = (head.second + dc[dir] + n) % n;
        }
        // The head may enter the cell that the tail is leaving.
        if (board[row][col] == BODY && make_pair(row, col) != tail) {
            break;
        }
        if (board[row][col] != APPLE) {
            board[tail.first][tail.second] = EMPTY;
            snake.pop_back();
        }
        board[row][col] = BODY;
        snake.push_front({row, col});
    }
    cout << snake.front().first + 1 << " " << snake.front().second + 1;
    if (level >= 2) {
        cout << " " << snake.size();
    }
    if (level == 3) {
        cout << " " << snake.back().first + 1 << " " << snake.back().second + 1;
    }
    cout << "\n";
    return 0;
}
