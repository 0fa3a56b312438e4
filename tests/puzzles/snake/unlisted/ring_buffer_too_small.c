// Bug: the ring buffer holds 101 cells, but a full-grown snake needs 102 between push and pop.
#include <stdio.h>
#define CAP 101

static int grid[102][102], qr[CAP], qc[CAP];
static char turn[10200];

int main(void) {
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int n, k, m, r, c, x, d = 0, head = 0, tail = 0, t;
    char side;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &r, &c);
        grid[r][c] = 1;
    }
    scanf("%d", &m);
    while (m--) {
        scanf("%d %c", &x, &side);
        turn[x] = side;
    }
    r = c = qr[0] = qc[0] = 1;
    grid[1][1] = 2;
    for (t = 1;; t++) {
        r += dr[d];
        c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || grid[r][c] == 2) break;
        int ate = grid[r][c];
        grid[r][c] = 2;
        head = (head + 1) % CAP;
        qr[head] = r;
        qc[head] = c;
        if (!ate) {
            grid[qr[tail]][qc[tail]] = 0;
            tail = (tail + 1) % CAP;
        }
        if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", t);
    return 0;
}
