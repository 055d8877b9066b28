"""Runs the script named by the first argument. An exception is logged with its line and values."""

import ast
import runpy
import sys
import traceback


def describe(name, value):
    if isinstance(value, (int, float)) or value is None or (isinstance(value, (str, bytes)) and len(value) < 20):
        return "%s = %r" % (name, value)
    if hasattr(value, "__len__") and not isinstance(value, type):
        return "len(%s) = %d" % (name, len(value))


def entry(error, script):
    own = [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_code.co_filename == script]
    if not own:
        return ""
    frame, line = own[-1]
    with open(script, encoding="utf-8") as source:
        nodes = [node for node in ast.walk(ast.parse(source.read())) if isinstance(node, ast.Name)]
    read = [node for node in nodes if node.lineno == line and isinstance(node.ctx, ast.Load)]
    names = dict.fromkeys(node.id for node in sorted(read, key=lambda node: node.col_offset))
    known = {**frame.f_globals, **frame.f_locals}
    values = ", ".join(filter(None, (describe(name, known[name]) for name in names if name in known)))
    what = " ".join(("%s: %s" % (type(error).__name__, error)).split()).rstrip(":")[:120]
    return "program:%d:0: runtime error: exception %s%s" % (line, what, values and " with values " + values)


if __name__ == "__main__":
    del sys.argv[0]
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except Exception as error:
        print(entry(error, sys.argv[0]), file=sys.__stderr__)
        sys.exit(1)
