"""Makes Pyodide run a script as a judge's Python would. Its memory is saved once this has been loaded."""

import atexit
import builtins
import io
import json
import os
import sys
import threading
import traceback
import types

# What solutions import is imported here, once, instead of on every run.
import array, bisect, collections, copy, dataclasses, functools, heapq, itertools, math, operator, queue, random, re, string, time, typing

sys.path.insert(0, "/lib")
import checker

SCRIPT = "/run/program.py"
opened = []
open_file = io.open


def open_and_note(*args, **options):
    opened.append(open_file(*args, **options))
    return opened[-1]


def reply(function):
    result = json.dumps(function())
    with open_file("/run/reply", "w") as file:
        file.write(result)


def sleep(seconds):
    """Unlike the real one, it can be interrupted."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def syntax_error():
    try:
        with open_file(SCRIPT, encoding="utf-8") as source:
            compile(source.read(), SCRIPT, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"line": getattr(error, "lineno", None), "text": getattr(error, "msg", str(error))}


def run():
    with open_file(SCRIPT, encoding="utf-8") as source:
        code = compile(source.read(), SCRIPT, "exec")
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    errors = sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = SCRIPT
    random.seed()
    status, log = 0, ""
    try:
        try:
            exec(code, main.__dict__)
        finally:
            atexit._run_exitfuncs()
    except SystemExit as error:
        status = (error.code or 0) % 256 if isinstance(error.code or 0, int) else 1
    except Exception as error:
        status, log = 1, checker.entry(error, SCRIPT)
        print(*traceback.format_exception_only(error), end="", file=errors)
    for file in [sys.stdout, *reversed(opened)]:
        try:
            file.flush()
        except Exception:
            pass
    return {"exit": {"status": status}, "log": log, "opened": names_of(opened)}


def names_of(files):
    names = []
    for file in files:
        try:
            names.append(str(file.name))
        except ValueError:
            pass
    return names


builtins.open = io.open = open_and_note
# There are no threads here. Solutions start one only to get a larger stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
time.sleep = sleep
os.system = lambda command: 0
os._exit = sys.exit
for folder in "/work", "/run":
    os.makedirs(folder, exist_ok=True)
for name in "stdin", "stdout", "stderr":
    os.remove("/dev/" + name)
    os.symlink("/run/" + name, "/dev/" + name)
sys.argv = [SCRIPT]
sys.path[:] = [folder for folder in sys.path if folder not in ("", "/lib")]
sys.dont_write_bytecode = True
atexit._clear()
