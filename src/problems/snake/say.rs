//! What Snake's reader and run say.

crate::message::phrases! {
    TITLE = "snake.title": "Snake",
    TAIL_RULE = "snake.tail-rule": "tail rule",
    TAIL_MOVES = "snake.reading.moves": "the tail moves away",
    TAIL_BLOCKS = "snake.reading.blocks": "the tail is in the way",

    LEVEL = "snake.field.level": "the level",
    SIZE = "snake.field.size": "N (the board size)",
    MOVES = "snake.field.moves": "M (the number of moves)",
    WALL_COUNT = "snake.field.walls": "Z (the number of walls)",
    WALL_ROW = "snake.field.wall-row": "the row of wall {index}",
    WALL_COL = "snake.field.wall-col": "the column of wall {index}",
    APPLE_COUNT = "snake.field.apples": "A (the number of apples)",
    APPLE_ROW = "snake.field.apple-row": "the row of apple {index}",
    APPLE_COL = "snake.field.apple-col": "the column of apple {index}",
    SIZES = "snake.line.sizes": "the line with N and M",
    A_WALL = "snake.line.wall": "a wall",
    AN_APPLE = "snake.line.apple": "an apple",
    WALLS = "snake.walls": "{count} {count|wall|walls}",
    APPLES = "snake.apples": "{count} {count|apple|apples}",

    START_TAKEN = "snake.start-taken": "Cell (1, 1) must be free: the snake starts there.",
    APPLE_ON_WALL = "snake.apple-on-wall": "The apple at ({row}, {col}) is on the wall from line {line}.",
    WALLS_TOUCH = "snake.walls-touch":
        "The wall at ({row}, {col}) touches the wall at ({otherRow}, {otherCol}). \
         Walls must not touch, not even at a corner.",
    WALL_TWICE = "snake.wall-twice": "The wall at ({row}, {col}) is listed twice; it counts once.",
    APPLE_TWICE = "snake.apple-twice": "The apple at ({row}, {col}) is listed twice; it counts once.",
    EARLY_APPLES = "snake.apples-at-level-1": "Found {apples}, but level 1 has no apples.",
    NO_APPLE_COUNT = "snake.closing-zero":
        "Add a last line with 0, the number of apples. A real judge's input has that line.",
    EARLY_COLLISION = "snake.collision-below-level-3":
        "The snake runs into itself on move {step}; the statement allows that only at level 3, \
         and this is level {level}.",
    TAIL_MATTERS = "snake.tail-matters":
        "On move {step} the head enters the cell that the tail is leaving, and the statement does \
         not say whether it may. The output is {moves} if the tail moves away first (“moves”), \
         and {blocks} if the tail blocks it (“blocks”).",

    HEAD_ROW = "snake.output.head-row": "head row",
    HEAD_COL = "snake.output.head-col": "head column",
    LENGTH = "snake.output.length": "length",
    TAIL_ROW = "snake.output.tail-row": "tail row",
    TAIL_COL = "snake.output.tail-col": "tail column",

    LEVEL_TOO_LOW = "snake.order.level": "Level {level} does not allow that. Apples need level 2 or 3, and a collision needs level 3.",
    NO_SUCH_BOARD = "snake.order.none":
        "No such board was found. Try a larger size, or fewer walls and apples.",
    NO_COLLISION = "snake.order.no-collision":
        "No such board was found. For a collision, try at least 3 walls, 4 apples and 10 moves, with room for them.",

    MEMORY_VALUES = "snake.memory.values": "“way” is the direction. “head” and “tail” are places in the body's arrays.",
    MEMORY_BOARD = "snake.memory.board": "board: 0 is empty, 1 a wall, 2 an apple and 3 the body.",
    MEMORY_QUEUE = "snake.memory.queue": "The body, from tail to head, in an array of {capacity} places. After the last place comes place 0 again.",
    MEMORY_WAYS = "snake.memory.ways": "The directions: right, down, left, up.",
}
