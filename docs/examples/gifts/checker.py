import sys

given, output, answer = (open(name).read().split() for name in sys.argv[1:4])
n, voucher, *prices = map(int, given)

if output == ["-1"]:
    sys.exit(0 if answer == output else "There is a pair, but the program prints -1.")
if len(output) != 2 or not all(word.isdecimal() and 1 <= int(word) <= n for word in output):
    sys.exit(f"The output must be -1, or two places from 1 to {n}.")
first, second = map(int, output)
if first == second:
    sys.exit("The two gifts must be different.")
total = prices[first - 1] + prices[second - 1]
if total != voucher:
    sys.exit(f"Gifts {first} and {second} cost {total}, not {voucher}.")
