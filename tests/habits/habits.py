# Right, with a thread for its stack, files of its own, and output that is written at exit and never closed.
import atexit
import os
import sys
import threading

sys.stdin = open("C:/tests/input.txt")
lines = []
out = open("output.txt", "w")
atexit.register(lambda: out.write("\n".join(lines)))


def main():
    for t in range(int(input())):
        darts = [map(int, input().split()) for _ in range(int(input()))]
        total = sum(x * x + y * y <= r * r for x, y in darts for r in range(20, 201, 20))
        lines.append(f"#{t + 1} {total}")
    os.system("pause")


threading.stack_size(1 << 26)
threading.Thread(target=main).start()
