"""Runs a Python program as a judge would, but with its files kept in the current folder.

    launcher.py check|run|trace SCRIPT [ARGUMENT...]

`check` only compiles it. `trace` also logs an exception with its line and values.
"""

import builtins
import io
import os
import sys

open_file = io.open
# Each file that the program has opened.
opened = []


def open_here(file, mode="r", *args, **options):
    """A path loses its folders, and a missing file that is read is the input."""
    path = os.fsdecode(file) if isinstance(file, (str, bytes, os.PathLike)) else "/dev/"
    if not path.startswith(("/dev/", "/proc/")) and not path.endswith(".py") and path != os.devnull:
        file = path.replace("\\", "/").replace(":", "/").split("/")[-1]
        if "r" in mode and not os.path.exists(file):
            file = os.environ.get("STEPJUDGE_INPUT") or file
    opened.append(open_file(file, mode, *args, **options))
    return opened[-1]


def source_of(script):
    with open_file(script, encoding="utf-8") as source:
        return source.read()


def code_of(script):
    return compile(source_of(script), script, "exec")


def check(script):
    """An error in the words of a C compiler, or nothing."""
    try:
        code_of(script)
        return ""
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None) or 1
        return "program.py:%d: error: %s\n" % (line, getattr(error, "msg", error))


def describe(name, value):
    if isinstance(value, (int, float)) or value is None or (isinstance(value, (str, bytes)) and len(value) < 20):
        return "%s = %r" % (name, value)
    if hasattr(value, "__len__") and not isinstance(value, type):
        return "len(%s) = %d" % (name, len(value))


def log_entry(error, script):
    import ast
    import traceback

    own = [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_code.co_filename == script]
    if not own:
        return ""
    frame, line = own[-1]
    nodes = [node for node in ast.walk(ast.parse(source_of(script))) if isinstance(node, ast.Name)]
    read = [node for node in nodes if node.lineno == line and isinstance(node.ctx, ast.Load)]
    names = dict.fromkeys(node.id for node in sorted(read, key=lambda node: node.col_offset))
    known = {**frame.f_globals, **frame.f_locals}
    values = ", ".join(filter(None, (describe(name, known[name]) for name in names if name in known)))
    what = " ".join(("%s: %s" % (type(error).__name__, error)).split()).rstrip(":")[:120]
    return "program:%d:0: runtime error: exception %s%s" % (line, what, values and " with values " + values)


def run(script, arguments):
    """Gives the exception that ended the program, if one did."""
    builtins.open = io.open = open_here
    os.system = lambda command: 0
    sys.argv = [script, *arguments]
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = script
    try:
        exec(code_of(script), main.__dict__)
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error), file=sys.__stderr__)
        return error


def status_after(error, arguments):
    """A checker rejects with 1, so its exception must end otherwise. Only a problem's own programs have arguments."""
    return 0 if error is None else 3 if arguments else 1


if __name__ == "__main__":
    launcher, (mode, script, *arguments) = sys.modules[__name__], sys.argv[1:]
    if mode == "check":
        sys.exit(check(script) or 0)
    error = run(script, arguments)
    if error and mode == "trace":
        print(log_entry(error, script), file=sys.__stderr__)
    sys.exit(status_after(error, arguments))
