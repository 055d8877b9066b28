def tries():
    """A loop over this is left as soon as its values fit."""
    yield from range(300)
    raise ValueError("These rules cannot all be met.")


def require(holds):
    if not holds:
        raise ValueError("This input breaks a rule.")


def count(low, high):
    """It grows with the size."""
    if size == 100:
        return random.randint(max(low, high), high)
    most = min(high, low - 1 + max(min(size, 10), int(abs(high) ** (size / 100))))
    return random.randint(low if size <= 10 else (low + most + 1) // 2, most)


def number(low, high):
    way, nearest_zero = random.choice(ways), min(max(low, 0), high)
    value = random.randint(low, high)
    if way == "small":
        wish = nearest_zero + random.randint(0, min(size, 10)) * random.choice([1, 1 if low >= 0 else -1])
    elif way == "short":
        wish = value // 10 ** random.randrange(len(str(high)))
    elif way == "limit":
        wish = random.choice([low, high, high])
    elif way == "special":
        factor = random.choice([1, 1, random.choice(SPECIAL_NUMBERS), random.randint(-1, 9)])
        wish = factor * random.choice(SPECIAL_NUMBERS) + random.choice([0, 0, -1, 1])
    else:
        one, other = random.choice(numbers or [value]), random.choice(numbers or [value])
        wish = random.choice([one, one, one, one - 1, one + 1, one + other]) if way == "again" else value
    numbers.append(wish if low <= wish <= high and random.random() < 0.9 else value)
    return numbers[-1]


def with_remainder(divisor, rest, draw, low, high):
    return rest + divisor * draw(-((rest - low) // divisor), (high - rest) // divisor)


def decimal(low, high, parts):
    """Halves and quarters are exact in a float."""
    value, part = number(low, high), random.randrange(parts)
    return value + part / parts if part and value < high else value


def word(letters, length):
    way, text = random.choice(ways), ""
    pieces = {
        "small": letters[:3],
        "short": random.choices(letters, k=2),
        "limit": [letters[0], letters[-1]],
        "special": SPECIAL_WORDS,
        "again": [old[random.choice([0, random.randrange(len(old))]) :] for old in words[-5:]],
    }.get(way, letters)
    pieces = [piece for piece in pieces if set(piece) <= set(letters)] or letters
    while len(text) < length:
        text += random.choice(pieces if random.random() < 0.9 else letters)
    text = text[:length]
    if way == "again" and random.random() < 0.3:
        text = text[: (length + 1) // 2] + text[: length // 2][::-1]
    words.append(text)
    return text


def word_with(counted, letters, length):
    """Of the characters in `counted`, it has just those."""
    others = [letter for letter in letters if letter not in counted]
    text = list(word(others, length - len(counted)) if others and length > len(counted) else "")
    for letter in counted:
        text.insert(random.randint(0, len(text)), letter)
    if len(text) != length:
        raise ValueError("These characters do not give this length.")
    return "".join(text)


def pattern(positions):
    """Each position has its own characters. Often most have their first, or their last."""
    end = {"small": 0, "limit": -1}.get(random.choice(ways))
    return "".join(random.choice(one) if end is None or random.random() < 0.2 else one[end] for one in positions)


def fitting(make, fits):
    return next(value for value in (make() for _ in tries()) if fits(value))


def is_new(seen, value):
    before = len(seen)
    seen.add(value)
    return len(seen) > before


def different(how_many, make, but=()):
    seen = set(but)
    return [fitting(make, lambda value: is_new(seen, value)) for _ in range(how_many)]


def shuffle_edges(edges, first, vertices):
    old = range(first, first + vertices)
    names = dict(zip(old, random.sample(old, vertices)))
    for edge in edges:
        edge[:2] = random.sample([names.get(end, end) for end in edge[:2]], 2)


def put_in_grid(rows, anywhere, border="", first_cell="", last_cell=""):
    cells = [(y, x) for y, row in enumerate(rows) for x in range(len(row[0]))]
    inside = [(y, x) for y, x in cells if 0 < y < len(rows) - 1 and 0 < x < len(rows[y][0]) - 1]
    require(inside if border else len(cells) >= len(first_cell + last_cell))
    new = dict.fromkeys(set(cells) - set(inside) if border else [], border)
    new.update([*zip(cells, first_cell), *zip(cells[::-1], last_cell)])
    new.update(zip(random.sample([cell for cell in cells if cell not in new], len(anywhere)), anywhere))
    for y, row in enumerate(rows):
        row[0] = "".join(new.get((y, x), old) for x, old in enumerate(row[0]))


def mirror(rows):
    for at, row in enumerate(rows):
        row[:at] = [above[at] for above in rows[:at]]


def clear_diagonal(rows):
    for at, row in enumerate(rows):
        row[at] = 0
