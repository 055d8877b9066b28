"""Makes checker.py a Kattis output validator. It is called with the input, the output and the answer."""

import os
import subprocess
import sys

given, answer, feedback = sys.argv[1:4]
output = os.path.join(feedback, "output.txt")
with open(output, "wb") as file:
    file.write(sys.stdin.buffer.read())
checker = os.path.join(os.path.dirname(os.path.abspath(__file__)), "checker.py")
with open(os.path.join(feedback, "judgemessage.txt"), "w") as log:
    status = subprocess.call([sys.executable, checker, given, output, answer], stdout=log, stderr=log)
os.remove(output)
sys.exit(42 if status == 0 else 43)
