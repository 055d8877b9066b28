//! What Fishing King's reader and run say.

crate::message::phrases! {
    TITLE = "fishing.title": "Fishing King",

    ROWS = "fishing.field.rows": "R (the number of rows)",
    COLS = "fishing.field.cols": "C (the number of columns)",
    SHARK_COUNT = "fishing.field.sharks": "M (the number of sharks)",
    ROW = "fishing.field.row": "the row of shark {index}",
    COL = "fishing.field.col": "the column of shark {index}",
    SPEED = "fishing.field.speed": "the speed of shark {index}",
    DIRECTION = "fishing.field.direction": "the direction of shark {index}",
    SIZE = "fishing.field.size": "the size of shark {index}",
    SIZES = "fishing.line.sizes": "the line with R, C and M",
    A_SHARK = "fishing.line.shark": "a shark",
    SHARKS = "fishing.sharks": "{count} {count|shark|sharks}",

    SAME_CELL = "fishing.same-cell":
        "Shark {shark} starts in cell ({row}, {col}), where shark {other} from line {line} already is.",
    SAME_SIZE = "fishing.same-size":
        "Shark {shark} has size {size}, as shark {other} does; the statement makes all sizes \
         differ. If they meet, the one listed first wins.",

    CAUGHT = "fishing.output.caught": "total size caught",
    ALIVE = "fishing.output.alive": "sharks alive",

    TOO_MANY_SHARKS = "fishing.order.sharks": "{sharks} sharks do not fit in a sea of {rows} × {cols}.",

    MEMORY_VALUES = "fishing.memory.values": "The fisherman's column, and the total size that he has caught.",
    MEMORY_LANE = "fishing.memory.lane":
        "The trip of the shark of size {size}, there and back. Each second, place = (place + {speed}) % {loop}.",
    MEMORY_SEA = "fishing.memory.sea": "sea: the size in each cell, before the swim.",
    MEMORY_MOVED = "fishing.memory.moved": "moved: the size of the largest shark in each cell, after the swim.",
}
