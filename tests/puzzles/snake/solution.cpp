#include <algorithm>
#include <deque>
#include <iostream>
#include <map>

int board[100][100];
// snippet

int main() {
    int size, count, r, c, way = 0, second = 0;
    int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    std::map<int, char> turns;
    for (std::cin >> size >> count; count--; board[r - 1][c - 1] = 1) std::cin >> r >> c;
    for (std::cin >> count; count--; std::cin >> turns[r]) std::cin >> r;
    std::deque<int *> body{&board[r = 0][c = 0]};
    board[0][0] = 2;
    while (true) {
        // dump(second, board, size);
        second++, r += down[way], c += right[way];
        if (r < 0 || c < 0 || r >= size || c >= size || board[r][c] == 2) break;
        if (!board[r][c]) *body.front() = 0, body.pop_front();
        body.push_back(&board[r][c]);
        board[r][c] = 2;
        if (turns.count(second)) way = (way + (turns[second] == 'D' ? 1 : 3)) % 4;
    }
    std::cout << second << '\n';
}
