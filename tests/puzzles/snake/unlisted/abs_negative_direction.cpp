// Bug: a negative turn count is folded with abs(), which swaps up and down after net left turns.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k, m;
    cin >> n >> k;
    set<pair<int, int>> apples;
    while (k--) {
        int r, c;
        cin >> r >> c;
        apples.insert({r, c});
    }
    cin >> m;
    map<int, char> turns;
    while (m--) {
        int x;
        cin >> x;
        cin >> turns[x];
    }
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    deque<pair<int, int>> body{{1, 1}};
    int spin = 0;
    for (int t = 1;; t++) {
        int d = abs(spin) % 4;
        int r = body.back().first + dr[d], c = body.back().second + dc[d];
        auto cell = make_pair(r, c);
        if (min(r, c) < 1 || max(r, c) > n || count(body.begin(), body.end(), cell)) {
            cout << t << "\n";
            return 0;
        }
        body.push_back(cell);
        if (!apples.erase(cell)) body.pop_front();
        if (turns.count(t)) spin += turns[t] == 'D' ? 1 : -1;
    }
}
