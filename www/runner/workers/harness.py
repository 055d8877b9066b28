"""Makes Pyodide run a script as a judge's Python would. Its memory is saved once this has been loaded."""

import atexit
import contextlib
import io
import json
import os
import sys
import threading

# What solutions import is imported here, once, instead of on every run.
import ast, traceback
import array, bisect, collections, copy, dataclasses, functools, heapq, itertools, math, operator, queue, random, re, string, time, typing

sys.path.insert(0, "/lib")
import launcher
import stepper
import switches

SCRIPT = "/run/program.py"
SHOWN_BYTES = 4000
HARNESS = sys.modules[__name__]
open_file = io.open
time_to_sleep = 0


class Asleep(BaseException):
    pass


def reply(result):
    with open_file("/run/reply", "w") as file:
        file.write(json.dumps(result))


def sleep(seconds):
    """It takes no time."""
    global time_to_sleep
    time_to_sleep -= seconds
    if time_to_sleep < 0:
        raise Asleep


def check():
    return launcher.check(SCRIPT)


def check_combined():
    """Its code is kept for the runs that follow."""
    launcher.code_of = functools.cache(launcher.code_of)
    return switches.refused(launcher.source_of(SCRIPT)) or check()


def open_exactly(*args, **options):
    """A text file is read a byte at a time, so that its place tells what the program has really read."""
    file = open_file(*args, **options)
    if isinstance(file, io.TextIOWrapper):
        file._CHUNK_SIZE = 1
    return file


def flush_and_tell(stdin):
    """How far each input has been read."""
    read = []
    for file in [sys.stdout, sys.__stdout__, sys.__stderr__, *reversed(launcher.opened)]:
        with contextlib.suppress(Exception):
            file.flush()
    for file in dict.fromkeys([stdin, *launcher.opened]):
        with contextlib.suppress(Exception):
            if "r" in file.mode:
                place = os.path.getsize("/run/stdin") if file.closed else getattr(file, "buffer", file).tell()
                read.append(["stdin" if file.name in (0, "/dev/stdin") else str(file.name), place])
    return read


def end_of(path):
    with contextlib.suppress(OSError), open_file(path, "rb") as file:
        file.seek(max(0, os.path.getsize(path) - SHOWN_BYTES))
        return file.read().decode(errors="replace")
    return ""


def so_far(stdin):
    """As `Traffic` in www/runner/types.js."""
    read = flush_and_tell(stdin)
    outputs = {str(file.name) for file in launcher.opened if "r" not in file.mode}
    written = [[name, end_of(name)] for name in sorted(os.listdir("/work")) if name in outputs]
    return {"read": read, "written": written, "printed": end_of("/run/stdout"), "errors": end_of("/run/stderr")}


def result(exit, log, stdin, watcher):
    return {"exit": exit, "log": log, "read": flush_and_tell(stdin), "watched": watcher and watcher.result()}


def run():
    global time_to_sleep
    with open_file("/run/job") as job:
        os.environ["STEPJUDGE_INPUT"], arguments, seconds, is_exact, watch, switched = json.load(job)
    time_to_sleep = seconds
    launcher.open_file = open_exactly if is_exact else open_file
    stdin = sys.stdin = sys.__stdin__ = launcher.open_file(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)

    def stop():
        reply(result("time-out", "", stdin, watcher))
        open_file("/dev/stop")

    watcher = watch and stepper.Watcher(SCRIPT, launcher.source_of(SCRIPT), watch, lambda: so_far(stdin), stop)
    # Every run of a program that is stepped through must be the same.
    random.seed(0 if watcher or switched else None)
    counted = switched and switches.install(switched, seconds)
    if watcher:
        ticks = itertools.count(0, 0.001)
        time.time = time.monotonic = time.perf_counter = time.process_time = lambda: next(ticks)
    exit, log = {"status": 0}, ""
    try:
        try:
            sys.settrace(watcher and watcher.on_call)
            error = launcher.run(SCRIPT, arguments)
            sys.settrace(None)
            if error:
                exit["status"] = launcher.status_after(error, arguments)
                log = "" if switched else launcher.log_entry(error, SCRIPT)
        finally:
            atexit._run_exitfuncs()
    except SystemExit as error:
        is_text = not isinstance(error.code or 0, int)
        exit["status"] = 1 if is_text else (error.code or 0) % 256
        if is_text:
            print(error.code, file=sys.__stderr__)
    except Asleep:
        exit = "asleep"
    except KeyboardInterrupt:
        # That is how the worker ends a run, and it knows why.
        exit = "time-out"
    sys.settrace(None)
    told = {**result(exit, log, stdin, watcher), "counted": counted and counted()}
    # The next run of a combined program may find the memory as it is now.
    while launcher.opened:
        with contextlib.suppress(Exception):
            launcher.opened.pop().close()
    atexit._clear()
    sys.modules["__main__"] = HARNESS
    return told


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
