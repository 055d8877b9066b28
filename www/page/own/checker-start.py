import sys

given, output, answer = (open(name).read().split() for name in sys.argv[1:4])

# Change this test. It accepts the words of the answer in any order.
if sorted(output) != sorted(answer):
    sys.exit("The output does not have the same values as the answer.")
