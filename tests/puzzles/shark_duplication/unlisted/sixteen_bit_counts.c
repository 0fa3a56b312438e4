// Bug: fish per cell and heading are counted in unsigned short, which wraps past 65535.
#include <stdio.h>
#include <string.h>

static unsigned short fish[4][4][8], moved[4][4][8];
static int smell[4][4];
static const int dr[] = {0, -1, -1, -1, 0, 1, 1, 1}, dc[] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int step[] = {2, 0, 6, 4};

static int inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int main(void) {
    int m, s, sr, sc, answer = 0;
    scanf("%d %d", &m, &s);
    while (m--) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        fish[r - 1][c - 1][d - 1]++;
    }
    scanf("%d %d", &sr, &sc);
    sr--, sc--;
    for (int k = 1; k <= s; k++) {
        int total[4][4] = {{0}}, best = -1, code = 0;
        memset(moved, 0, sizeof moved);
        for (int r = 0; r < 4; r++) for (int c = 0; c < 4; c++) for (int d = 0; d < 8; d++) {
            int tr = r, tc = c, td = d;
            for (int i = 0; i < 8; i++) {
                int e = (d + 8 - i) % 8, y = r + dr[e], x = c + dc[e];
                if (!inside(y, x) || (y == sr && x == sc) || smell[y][x] >= k) continue;
                tr = y, tc = x, td = e;
                break;
            }
            moved[tr][tc][td] += fish[r][c][d];
            total[tr][tc] += fish[r][c][d];
        }
        for (int p = 0; p < 64; p++) {
            int r = sr, c = sc, seen = 0, sum = 0;
            for (int i = 4; i >= 0; i -= 2) {
                r += dr[step[p >> i & 3]], c += dc[step[p >> i & 3]];
                if (!inside(r, c)) { sum = -1; break; }
                if (!(seen >> (r * 4 + c) & 1)) sum += total[r][c];
                seen |= 1 << (r * 4 + c);
            }
            if (sum > best) best = sum, code = p;
        }
        for (int i = 4; i >= 0; i -= 2) {
            sr += dr[step[code >> i & 3]], sc += dc[step[code >> i & 3]];
            if (total[sr][sc]) smell[sr][sc] = k + 2;
            memset(moved[sr][sc], 0, sizeof moved[sr][sc]);
        }
        answer = 0;
        for (int r = 0; r < 4; r++) for (int c = 0; c < 4; c++) for (int d = 0; d < 8; d++)
            answer += fish[r][c][d] += moved[r][c][d];
    }
    printf("%d\n", answer);
    return 0;
}
