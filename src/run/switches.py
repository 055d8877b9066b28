"""Runs a combined program, which has many edits in it. See `Switches` in src/run/request.rs."""

import builtins
import time

# It ends each line that belongs to one edit, as src/judge/locate/combined.rs writes it.
MARK = "# stepjudge edit "


def refused(source):
    """Python stops at its first syntax error, so each edit's line is compiled alone."""
    said = []
    for number, line in enumerate(source.split("\n"), 1):
        if MARK in line:
            try:
                compile("def f():\n while 1:\n  pass\n  " + line.strip(), "", "exec")
            except (SyntaxError, ValueError):
                said.append("program.py:%d: error\n" % number)
    return "".join(said)


def install(switches, seconds):
    """Gives a function that tells what the hook has counted."""
    edit, on, only, fuel = switches["edit"], set(switches["on"]), switches["pass"], switches["fuel"]
    counts, times = [0] * switches["slots"], [0] * switches["slots"]
    trace = []
    steps, last, since = 0, 0, time.perf_counter()
    # Before the worker ends the run, which would lose the counts.
    end = since + 0.9 * seconds

    def hook(slot):
        nonlocal steps
        if steps == fuel:
            raise KeyboardInterrupt
        steps += 1
        counts[slot] += 1
        return edit if slot in on and only in (0, counts[slot]) else 0

    def timed_hook(slot):
        nonlocal last, since
        now = time.perf_counter()
        times[last] += now - since
        last, since = slot, now
        if now > end:
            raise KeyboardInterrupt
        return hook(slot)

    def traced_hook(slot):
        trace.append(slot)
        return hook(slot)

    builtins.stepjudge_slot = timed_hook if switches["isTimed"] else traced_hook if switches["isTraced"] else hook
    return lambda: {
        "steps": steps,
        "counts": [] if edit else counts,
        "times": times if switches["isTimed"] else [],
        "trace": trace[:steps],
    }
