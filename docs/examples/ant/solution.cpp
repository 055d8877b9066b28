#include <iostream>
using namespace std;

const int DOWN[4] = {-1, 0, 1, 0}, RIGHT[4] = {0, 1, 0, -1};
char tiles[62][62];

int main() {
    int rows, cols, moves, row, col, facing = 0, black = 0;
    cin >> rows >> cols >> moves >> row >> col;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) {
            cin >> tiles[r][c];
            if (tiles[r][c] == '#') black++;
        }

    for (int move = 0; move < moves; move++) {
        bool isWhite = tiles[row][col] == '.';
        facing = (facing + (isWhite ? 1 : 3)) % 4;
        tiles[row][col] = isWhite ? '#' : '.';
        black += isWhite ? 1 : -1;
        int r = row + DOWN[facing], c = col + RIGHT[facing];
        if (r >= 1 && r <= rows && c >= 1 && c <= cols) row = r, col = c;
    }
    cout << row << " " << col << " " << black << "\n";
}
