#include <stdio.h>

int board[102][102], rows[20000], columns[20000];
char turns[10001];

int main(void) {
    int size, count, r, c, way = 0, tail = 0, second = 0;
    int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    freopen("C:\\Users\\me\\sample_input.txt", "r", stdin);
    for (scanf("%d %d", &size, &count); count--; board[r][c] = 1) scanf("%d %d", &r, &c);
    for (scanf("%d", &count); count--;) scanf("%d", &r), scanf(" %c", &turns[r]);
    r = c = rows[0] = columns[0] = 1;
    board[1][1] = 2;
    for (;;) {
        second++;
        rows[second] = r += down[way];
        columns[second] = c += right[way];
        if (r < 1 || c < 1 || r > size || c > size || board[r][c] == 2) break;
        if (!board[r][c]) board[rows[tail]][columns[tail]] = 0, tail++;
        board[r][c] = 2;
        if (turns[second]) way = (way + (turns[second] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", second);
    return 0;
}
