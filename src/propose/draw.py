"""Runs generators many times in one process. It reads a list of [source, [[seed, size], ...]] as JSON."""

import contextlib
import io
import json
import sys

results = []
for source, calls in json.loads(sys.stdin.read()):
    code, texts = compile(source, "generator.py", "exec"), []
    with contextlib.suppress(SystemExit, ValueError):
        for seed, size in calls:
            sys.argv = ["generator.py", str(seed), str(size)]
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(code, {"__name__": "__main__"})
            texts.append(printed.getvalue())
    results.append(texts)
print(json.dumps(results))
