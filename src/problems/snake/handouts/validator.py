# The game is not played here, so a collision below level 3 goes unnoticed.
(level,) = line(({level}))
size, moves = line(({size}), ({moves}))
walls, apples = [
    [line((1, size), (1, size)) for _ in range(*line(count))] for count in [({walls}), ({apples})]
]
require(len({(1, 1), *walls, *apples}) == 1 + len(walls) + len(apples), "A cell is used twice.")
require(level > 1 or not apples, "Level 1 has no apples.")
beside = {(row + down, col + right) for row, col in walls for down, right in [(0, 1), (1, -1), (1, 0), (1, 1)]}
require(beside.isdisjoint(walls), "Two walls touch.")
