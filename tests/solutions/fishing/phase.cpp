#include <algorithm>
#include <iostream>
#include <vector>

// One coordinate, unfolded onto a circle so that a bounce needs no special case.
struct Axis {
    int period;
    int phase;
    int speed;
    int cell() const {
        return std::min(phase, period - phase);
    }
    void advance() {
        phase = (phase + speed) % period;
    }
};

struct Shark {
    Axis row, col;
    int size;
};

Axis makeAxis(int cells, int start, int velocity) {
    int period = 2 * cells - 2;
    int speed = (velocity % period + period) % period;
    return Axis{period, start - 1, speed};
}

bool larger(const Shark& a, const Shark& b) {
    return a.size > b.size;
}

int main() {
    const int down[] = {-1, 1, 0, 0};
    const int right[] = {0, 0, 1, -1};
    int rows, cols, count;
    std::cin >> rows >> cols >> count;
    std::vector<Shark> sharks(count);
    for (Shark& shark : sharks) {
        int r, c, speed, dir;
        std::cin >> r >> c >> speed >> dir >> shark.size;
        shark.row = makeAxis(rows, r, speed * down[dir - 1]);
        shark.col = makeAxis(cols, c, speed * right[dir - 1]);
    }
    // Largest first, so the first shark to reach a cell keeps it.
    std::sort(sharks.begin(), sharks.end(), larger);
    int caught = 0;
    for (int angler = 0; angler < cols; ++angler) {
        int top = rows;
        for (const Shark& shark : sharks) {
            if (shark.col.cell() == angler) {
                top = std::min(top, shark.row.cell());
            }
        }
        std::vector<bool> taken(rows * cols);
        std::vector<Shark> alive;
        for (Shark shark : sharks) {
            if (shark.col.cell() == angler && shark.row.cell() == top) {
                caught += shark.size;
                continue;
            }
            shark.row.advance();
            shark.col.advance();
            int cell = shark.row.cell() * cols + shark.col.cell();
            if (!taken[cell]) {
                taken[cell] = true;
                alive.push_back(shark);
            }
        }
        sharks.swap(alive);
    }
    std::cout << caught << '\n';
}
