#!/usr/bin/env python3
# Ends with status 42 if the input is laid out as the statement says and keeps to its limits, and with 43 if not.
import re
import sys

NUMBER = re.compile(rb"0|-?[1-9][0-9]{0,17}")


def require(holds, fault):
    if not holds:
        print(fault, file=sys.stderr)
        sys.exit(43)


def line(*limits):
    """The numbers of the next line. Each has its least and its greatest value in limits."""
    text = sys.stdin.buffer.readline()
    words = text[:-1].split(b" ")
    require(text.endswith(b"\n") and len(words) == len(limits), "A line is missing, or has too many or too few numbers.")
    require(all(map(NUMBER.fullmatch, words)), "A line has something that is not a whole number.")
    numbers = tuple(map(int, words))
    require(all(least <= number <= most for number, (least, most) in zip(numbers, limits)), "A number is out of range.")
    return numbers


RULES
require(not sys.stdin.buffer.read(1), "There is more after the last line.")
sys.exit(42)
