"""Makes Pyodide run a script as a judge's Python would. Its memory is saved once this has been loaded."""

import atexit
import json
import os
import sys
import threading

# What solutions import is imported here, once, instead of on every run.
import ast, traceback
import array, bisect, collections, copy, dataclasses, functools, heapq, itertools, math, operator, queue, random, re, string, time, typing

sys.path.insert(0, "/lib")
import launcher

SCRIPT = "/run/program.py"
time_to_sleep = 0


class Asleep(BaseException):
    pass


def reply(result):
    with launcher.open_file("/run/reply", "w") as file:
        json.dump(result, file)


def sleep(seconds):
    """It takes no time."""
    global time_to_sleep
    time_to_sleep -= seconds
    if time_to_sleep < 0:
        raise Asleep


def check():
    return launcher.check(SCRIPT)


def run(input_file, longest_sleep):
    global time_to_sleep
    time_to_sleep, os.environ["STEPJUDGE_INPUT"] = longest_sleep, input_file
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)
    random.seed()
    exit, log = {"status": 0}, ""
    try:
        try:
            if error := launcher.run(SCRIPT):
                exit, log = {"status": 1}, launcher.log_entry(error, SCRIPT)
        finally:
            atexit._run_exitfuncs()
    except SystemExit as error:
        exit["status"] = (error.code or 0) % 256 if isinstance(error.code or 0, int) else 1
    except Asleep:
        exit = "asleep"
    except KeyboardInterrupt:
        # That is how the worker ends a run, and it knows why.
        exit = "time-out"
    for file in [sys.stdout, sys.__stdout__, sys.__stderr__, *reversed(launcher.opened)]:
        try:
            file.flush()
        except Exception:
            pass
    return {"exit": exit, "log": log}


# There are no threads here. Solutions start one only to get a larger stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
time.sleep = sleep
os._exit = sys.exit
for folder in "/work", "/run":
    os.makedirs(folder, exist_ok=True)
for name in "stdin", "stdout", "stderr":
    os.remove("/dev/" + name)
    os.symlink("/run/" + name, "/dev/" + name)
sys.path[:] = [folder for folder in sys.path if folder not in ("", "/lib")]
sys.dont_write_bytecode = True
atexit._clear()
