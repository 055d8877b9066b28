"""Makes checker.py a Kattis output validator. Any status but 42 and 43 tells the judge that the checker has failed."""

import contextlib
import io
import os
import runpy
import sys

# What the checker prints for a right output, or 0 if its exit status is the verdict.
FULL_SCORE = {full}

given, answer, feedback = sys.argv[1:4]
output = os.path.join(feedback, "output.txt")
with open(output, "wb") as file:
    file.write(sys.stdin.buffer.read())
sys.argv = [os.path.join(os.path.dirname(os.path.abspath(__file__)), "checker.py"), {files}]
status, printed, errors = 0, io.StringIO(), io.StringIO()
with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(errors):
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as stop:
        status = stop.code or 0
with open(os.path.join(feedback, "judgemessage.txt"), "w") as log:
    log.write(printed.getvalue() + errors.getvalue() + (status if isinstance(status, str) else ""))
os.remove(output)
if FULL_SCORE:
    sys.exit({FULL_SCORE: 42, 0: 43}.get(float(printed.getvalue().split()[0]), 1))
sys.exit({0: 42, 3: 1, 7: 1}.get(status, 43))
