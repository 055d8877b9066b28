f = open("snake.in")
v = [int(x) for x in f.read().split()]
f.close()
cer = v[0]
n = v[1]
m = v[2]
t = [["."] * (n + 1) for i in range(n + 1)]
p = 4
for i in range(v[3]):
    t[v[p]][v[p + 1]] = "#"
    p += 2
if cer > 1:
    k = v[p]
    p += 1
    for i in range(k):
        t[v[p]][v[p + 1]] = "@"
        p += 2

lin = 1
col = 1
sens = "dreapta"
drum = [(1, 1)]
coada = 0
t[1][1] = "o"
facute = 0
while facute < m:
    l2 = lin
    c2 = col
    if sens == "dreapta":
        c2 = col + 1 if col < n else 1
        urm = "jos"
    elif sens == "jos":
        l2 = lin + 1 if lin < n else 1
        urm = "stanga"
    elif sens == "stanga":
        c2 = col - 1 if col > 1 else n
        urm = "sus"
    else:
        l2 = lin - 1 if lin > 1 else n
        urm = "dreapta"
    if t[l2][c2] == "#":
        sens = urm
        continue
    if t[l2][c2] == "o" and (l2, c2) != drum[coada]:
        break
    if t[l2][c2] != "@":
        a, b = drum[coada]
        t[a][b] = "."
        coada += 1
    lin = l2
    col = c2
    t[lin][col] = "o"
    drum.append((lin, col))
    facute += 1

g = open("snake.out", "w")
if cer == 1:
    print(lin, col, file=g)
elif cer == 2:
    print(lin, col, len(drum) - coada, file=g)
else:
    print(lin, col, len(drum) - coada, drum[coada][0], drum[coada][1], file=g)
g.close()
