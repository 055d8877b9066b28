#include <stdio.h>
#include <string.h>

int r[10001], c[10001], s[10001], d[10001], z[10001];
int dead[10001];
int map[101][101];

int main(void)
{
	int R, C, M, i, j, k, t;
	int ans = 0;
	scanf("%d %d %d", &R, &C, &M);
	for (i = 1; i <= M; i++) {
		scanf("%d %d %d %d %d", &r[i], &c[i], &s[i], &d[i], &z[i]);
		map[r[i]][c[i]] = i;
		if (d[i] <= 2) s[i] %= 2 * (R - 1);
		else s[i] %= 2 * (C - 1);
	}
	for (t = 1; t <= C; t++) {
		for (j = 1; j <= R; j++) {
			if (map[j][t] != 0) {
				ans += z[map[j][t]];
				dead[map[j][t]] = 1;
				break;
			}
		}
		memset(map, 0, sizeof(map));
		for (i = 1; i <= M; i++) {
			if (dead[i]) continue;
			if (d[i] == 1) r[i] -= s[i];
			else if (d[i] == 2) r[i] += s[i];
			else if (d[i] == 3) c[i] += s[i];
			else c[i] -= s[i];
			while (r[i] < 1 || r[i] > R) {
				if (r[i] < 1) r[i] = 2 - r[i];
				else r[i] = 2 * R - r[i];
				d[i] = 3 - d[i];
			}
			while (c[i] < 1 || c[i] > C) {
				if (c[i] < 1) c[i] = 2 - c[i];
				else c[i] = 2 * C - c[i];
				d[i] = 7 - d[i];
			}
			k = map[r[i]][c[i]];
			if (k == 0) {
				map[r[i]][c[i]] = i;
			}
			else if (z[k] < z[i]) {
				dead[k] = 1;
				map[r[i]][c[i]] = i;
			}
			else {
				dead[i] = 1;
			}
		}
	}
	printf("%d\n", ans);
	return 0;
}
