n, voucher = map(int, input().split())
seen = {}
for place, price in enumerate(map(int, input().split()), 1):
    if voucher - price in seen:
        print(seen[voucher - price], place)
        break
    seen[price] = place
else:
    print(-1)
