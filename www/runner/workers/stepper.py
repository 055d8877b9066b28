"""Watches a Python program line by line. Its values are given as src/judge/inspect/value.rs has them."""

import array
import ast
import collections
import functools
import itertools
import operator
import types

# As for C and C++.
SHOWN, SHOWN_OUTERMOST, SHOWN_WHOLE, MOST_VALUES, LONGEST_TEXT = 64, 1000, 24, 6000, 200
DEEPEST = 5
MOST_CALLS = 12
PLAIN = (int, float, complex, str, bytes, range, type(None))
LISTS = (list, tuple, collections.deque, bytearray, array.array)
NO_VARIABLES = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
MISSING = object()
CO_OPTIMIZED, CO_GENERATOR = 0x01, 0x20


def first_other(items, usual):
    return next(itertools.compress(itertools.count(), map(operator.ne, items, itertools.repeat(usual))), None)


def fields_of(thing):
    """Of a named tuple, or of an object of the program's own class."""
    if isinstance(thing, tuple) and hasattr(thing, "_fields"):
        return dict(zip(thing._fields, thing))
    if type(thing).__module__ == "__main__" and not isinstance(thing, (*LISTS, dict, set)):
        slots = {name: getattr(thing, name) for name in getattr(thing, "__slots__", ()) if hasattr(thing, name)}
        return {**slots, **getattr(thing, "__dict__", {})}


def in_order(members):
    try:
        return sorted(members)
    except TypeError:
        return list(members)


class Reader:
    def __init__(self):
        self.left = MOST_VALUES

    def value(self, thing, depth=DEEPEST):
        self.left -= 1
        try:
            return depth and self.read(thing, depth - 1) or {"kind": "hidden", "name": type(thing).__name__}
        except Exception:
            return {"kind": "hidden", "name": type(thing).__name__}

    def read(self, thing, depth):
        if isinstance(thing, PLAIN):
            is_long = isinstance(thing, (str, bytes)) and len(thing) > LONGEST_TEXT
            return {"kind": "plain", "text": repr(thing[:LONGEST_TEXT]) + "…" if is_long else repr(thing)}
        if fields := fields_of(thing):
            return {"kind": "record", "fields": [[name, self.value(part, depth)] for name, part in fields.items()]}
        if not isinstance(thing, (*LISTS, dict, set, frozenset)):
            return None
        if isinstance(thing, dict):
            entries = [[self.value(key, depth), self.value(part, depth)] for key, part in self.some(thing.items(), depth)]
            return {"kind": "map", "length": len(thing), "entries": entries}
        items = thing if isinstance(thing, LISTS) else in_order(thing)
        start, end, rest = 0, len(items), None
        if end > SHOWN_WHOLE and not isinstance(items, collections.deque) and items[-2] == items[-1]:
            unused = first_other(reversed(items), items[-1])
            end, rest = 0 if unused is None else end - unused, self.value(items[-1], depth)
            start = first_other(items, items[-1]) if end > SHOWN else 0
        shown = [self.value(item, depth) for item in self.some(itertools.islice(items, start, end), depth)]
        return {"kind": "list", "length": len(items), "start": start, "end": end, "items": shown, "rest": rest}

    def some(self, items, depth):
        most = SHOWN_OUTERMOST if depth == DEEPEST - 1 else SHOWN
        return itertools.takewhile(lambda _: self.left > 0, itertools.islice(items, most))


def part_of(thing, path):
    for key in path:
        if fields := fields_of(thing):
            thing = fields[key]
        elif isinstance(thing, dict):
            thing = next(itertools.islice(thing.values(), int(key), None))
        else:
            thing = (thing if isinstance(thing, LISTS) else in_order(thing))[int(key)]
    return thing


class Watcher:
    """`watch` and the result are as www/runner/types.js has them. `stop` does not return."""

    def __init__(self, script, source, watch, so_far, stop):
        self.script, self.source, self.so_far, self.stop = script, source, so_far, stop
        self.until, self.wanted = watch["until"], collections.deque(watch.get("at", ()))
        self.only, self.part = watch.get("only"), watch.get("part")
        self.lines, self.depths, self.states, self.frames = [], [], [], []
        self.change, self.known = None, MISSING
        self.returns, self.raising = collections.deque(maxlen=MOST_CALLS), None
        self.next_look = 0

    def result(self):
        lines, depths = ([], []) if self.states or self.wanted or self.part else (self.lines, self.depths)
        return {"lines": lines, "depths": depths, "states": self.states, "returns": list(self.returns), "change": self.change}

    def on_call(self, frame, event, argument):
        if frame.f_code.co_filename == self.script:
            self.frames.append(frame)
            return self.on_event

    def on_event(self, frame, event, argument):
        if event == "line":
            self.raising = None
            self.lines.append(frame.f_lineno)
            self.depths.append(len(self.frames))
            if len(self.lines) > self.next_look:
                self.look(len(self.lines) - 1)
        elif event == "exception":
            self.raising = frame
        elif event == "return":
            is_wanted = self.wanted and self.wanted[0] == len(self.lines) and not self.only
            # The event also comes for an exception, a generator that yields, and the body of a class.
            flags = frame.f_code.co_flags
            if is_wanted and frame is not self.raising and flags & CO_OPTIMIZED and not flags & CO_GENERATOR:
                value = None if argument is None else Reader().value(argument)
                self.returns.append({**self.call(len(self.frames)), "value": value})
            self.frames.pop()
        return self.on_event

    def look(self, step):
        if self.part:
            self.compare(step)
        while self.wanted and self.wanted[0] == step:
            self.wanted.popleft()
            calls = [self.call(depth + 1) for depth in range(len(self.frames))]
            so_far, variables = None if self.only else self.so_far(), self.variables(len(self.frames))
            self.states.append({"calls": calls, "returns": list(self.returns), "variables": variables, "soFar": so_far})
            self.returns.clear()
        if step == self.until:
            self.stop()
        self.next_look = step + 1 if self.part else min(self.wanted[0] if self.wanted else self.until, self.until)

    @functools.cached_property
    def comprehension_names(self):
        loops = (node for node in ast.walk(ast.parse(self.source)) if isinstance(node, ast.comprehension))
        return {name.id for loop in loops for name in ast.walk(loop.target) if isinstance(name, ast.Name)}

    def call(self, depth):
        frame, is_read = self.frames[depth - 1], not self.only and depth > len(self.frames) - MOST_CALLS
        variables = self.variables(depth, with_globals=False) if is_read else []
        return {"name": frame.f_code.co_name, "line": frame.f_lineno, "variables": variables}

    def variables(self, call_depth, with_globals=True):
        frame = self.frames[call_depth - 1]
        parameters = frame.f_code.co_varnames[: frame.f_code.co_argcount + frame.f_code.co_kwonlyargcount]
        # Outside a function, the locals are the globals and the variables of a comprehension under way.
        is_global = frame.f_code.co_name == "<module>"
        own = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        if not is_global:
            own = {**{name: MISSING for name in frame.f_code.co_varnames if name not in self.comprehension_names}, **own}
        scoped = [(name, call_depth, thing) for name, thing in own.items()]
        scoped += [(name, 0, thing) for name, thing in frame.f_globals.items() if with_globals and name not in own]
        return [
            {
                "name": name,
                "depth": depth,
                "isParameter": depth > 0 and name in parameters,
                "value": {"kind": "unset"} if thing is MISSING else Reader().value(thing),
            }
            for name, depth, thing in scoped
            if name.isidentifier() and not name.startswith("__") and not isinstance(thing, NO_VARIABLES)
            if not self.only or name in self.only
        ]

    def compare(self, step):
        name, depth = self.part["name"], self.part["depth"]
        try:
            scope = self.frames[depth - 1].f_locals if depth else self.frames[0].f_globals
            now = Reader().value(part_of(scope[name], self.part["path"]))
        except (LookupError, TypeError, ValueError, StopIteration):
            now = MISSING
        if now != self.known:
            self.known, self.change = now, None if now is MISSING else step - 1
