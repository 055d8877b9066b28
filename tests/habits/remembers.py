# Stops at once if an earlier run has left a mark.
import builtins, math, os

assert not (hasattr(builtins, "mark") or hasattr(math, "mark") or os.path.exists("mark") or os.path.exists("/tmp/mark"))
builtins.mark = math.mark = True
os.mkdir("mark")
os.mkdir("/tmp/" + "mark")
