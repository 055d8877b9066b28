// Snake. For a judge that wants snake.in and snake.out, add these lines before you read:
//   freopen("snake.in", "r", stdin);
//   freopen("snake.out", "w", stdout);
#include <cstdio>

const int EMPTY = 0, WALL = 1, APPLE = 2, BODY = 3;
// The statement does not say whether the head may enter the cell that the tail is leaving.
const bool TAIL_BLOCKS = false;

char board[1001][1001];
// Right, down, left, up: adding 1 to the index turns right.
int dRow[4] = {0, 1, 0, -1};
int dCol[4] = {1, 0, -1, 0};
// The body, from index tail to index head. After the last index comes 0 again.
int bodyRow[50002], bodyCol[50002];

int readCells(int what) {
    int count, row, col;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d %d", &row, &col);
        board[row][col] = what;
    }
    return count;
}

int main() {
    int level, n, m;
    scanf("%d %d %d", &level, &n, &m);
    readCells(WALL);
    int capacity = readCells(APPLE) + 2;

    int way = 0, head = 0, tail = 0, length = 1, moves = 0;
    bodyRow[0] = bodyCol[0] = 1;
    board[1][1] = BODY;
    while (moves < m) {
        // Adding n keeps the number positive.
        // The % moves a cell that is off the board to the opposite side.
        int row = (bodyRow[head] - 1 + dRow[way] + n) % n + 1;
        int col = (bodyCol[head] - 1 + dCol[way] + n) % n + 1;
        if (board[row][col] == WALL) {
            way = (way + 1) % 4;
            continue;  // A turn does not count as a move.
        }
        bool isTail = row == bodyRow[tail] && col == bodyCol[tail];
        if (board[row][col] == BODY && (TAIL_BLOCKS || !isTail)) break;
        if (board[row][col] == APPLE) {
            length++;
        } else {
            board[bodyRow[tail]][bodyCol[tail]] = EMPTY;
            tail = (tail + 1) % capacity;
        }
        head = (head + 1) % capacity;
        bodyRow[head] = row;
        bodyCol[head] = col;
        board[row][col] = BODY;
        moves++;
    }

    printf("%d %d", bodyRow[head], bodyCol[head]);
    if (level >= 2) printf(" %d", length);
    if (level == 3) printf(" %d %d", bodyRow[tail], bodyCol[tail]);
    printf("\n");
}
