rows, cols, count = line(({rows}), ({cols}), ({sharks}))
sharks = [line((1, rows), (1, cols), ({speed}), ({direction}), ({size})) for _ in range(count)]
require(len({shark[:2] for shark in sharks}) == count, "Two sharks start in one cell.")
require(len({shark[4] for shark in sharks}) == count, "Two sharks have the same size.")
