"""Compiles or runs a combined Python program, with the settings that switches.rs gives.

    switched.py check|run|serve SCRIPT

Starting Python takes far longer than most of the thousands of runs. So `serve` starts once, and forks for each line
of JSON that it reads. It answers with a line that has the run's exit status, or minus its signal.
"""

import array
import atexit
import contextlib
import gc
import json
import marshal
import os
import signal
import sys
import threading

import launcher
import switches


def run():
    slots, edit, only, fuel, milliseconds, traced, *on = map(int, os.environ["STEPJUDGE_SWITCHES"].split())
    settings = {"slots": slots, "edit": edit, "pass": only, "fuel": fuel, "on": on, "isTimed": milliseconds}
    settings["isTraced"] = traced
    counted, is_cut, status = switches.install(settings, milliseconds / 1000), False, 0
    try:
        status = int(launcher.run(script, []) is not None)
        # Some programs do their work in a thread, to get a larger stack.
        for thread in set(threading.enumerate()) - {threading.main_thread()}:
            thread.join()
        atexit._run_exitfuncs()
    except SystemExit as exit:
        status = int(bool(exit.code))
    except KeyboardInterrupt:
        is_cut = True
    for file in [sys.stdout, sys.__stdout__, *launcher.opened]:
        with contextlib.suppress(Exception):
            file.flush()
    told = counted()
    with launcher.open_file(os.environ["STEPJUDGE_COUNTS"], "r+b") as file:
        counts, times = (told[name] or [0] * slots for name in ("counts", "times"))
        array.array("d", [is_cut, told["steps"], *counts, *times, *told["trace"]]).tofile(file)
    os._exit(status)


def serve():
    # What programs often import is then there already.
    import bisect, collections, heapq, itertools, math, resource

    atexit._clear()
    getattr(gc, "freeze", gc.collect)()
    for line in open(os.dup(0)):
        order = json.loads(line)
        child = os.fork()
        if not child:
            os.setsid()
            for number, path in enumerate(order["streams"]):
                os.dup2(os.open(path, os.O_RDWR), number)
            os.chdir(order["folder"])
            os.environ.update(order["environment"])
            for limit, most in (resource.RLIMIT_DATA, order["memory"]), (resource.RLIMIT_FSIZE, order["written"]):
                with contextlib.suppress(ValueError, OSError):
                    resource.setrlimit(limit, (most, most))
            # Either signal ends it: for its CPU time, or for sleeping.
            signal.setitimer(signal.ITIMER_PROF, order["seconds"])
            signal.setitimer(signal.ITIMER_REAL, 3 * order["seconds"])
            run()
        status = os.waitpid(child, 0)[1]
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        print(-os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status), flush=True)


# The launcher puts the program in this module's place, and it must not be freed then.
itself, (mode, script) = sys.modules[__name__], sys.argv[1:]
if mode == "check":
    said = switches.refused(launcher.source_of(script)) or launcher.check(script)
    if not said:
        with open(script + "c", "wb") as file:
            marshal.dump(launcher.code_of(script), file)
    sys.exit(said or 0)
with open(script + "c", "rb") as file:
    code = marshal.loads(file.read())
launcher.code_of = lambda script: code
{"run": run, "serve": serve}[mode]()
