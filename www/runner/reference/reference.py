# What solutions do: reading numbers, and walking a list with some arithmetic.
cells = [0] * 1000
place = total = 0
for _ in range(int(input()) // 2):
    place = (place + int(input())) % 1000
    cells[place] += 1
    total = (total + cells[place]) % 10007
print(total)
