// Bug: the best score starts at 0, so with no fish in reach the last round's path is reused.
#include <bits/stdc++.h>
using namespace std;

const int DR[] = {0, -1, -1, -1, 0, 1, 1, 1}, DC[] = {-1, -1, 0, 1, 1, 1, 0, -1};
struct Fish { int cell, dir; };
int total[16], smell[16], best;
vector<int> path, chosen;

int neighbour(int cell, int d) {
    int r = cell / 4 + DR[d], c = cell % 4 + DC[d];
    return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
}

void dfs(int cell, int score) {
    if (path.size() == 3) {
        if (score > best) best = score, chosen = path;
        return;
    }
    for (int d : {2, 0, 6, 4}) {
        int to = neighbour(cell, d);
        if (to < 0) continue;
        int gain = count(path.begin(), path.end(), to) ? 0 : total[to];
        path.push_back(to);
        dfs(to, score + gain);
        path.pop_back();
    }
}

int main() {
    int m, s, r, c, d;
    cin >> m >> s;
    vector<Fish> fish;
    while (m--) {
        cin >> r >> c >> d;
        fish.push_back({r * 4 + c - 5, d - 1});
    }
    cin >> r >> c;
    int shark = r * 4 + c - 5;
    for (int k = 1; k <= s; k++) {
        vector<Fish> moved = fish;
        fill(total, total + 16, 0);
        for (Fish &f : moved) {
            for (int i = 0; i < 8; i++) {
                int e = (f.dir + 8 - i) % 8, to = neighbour(f.cell, e);
                if (to < 0 || to == shark || smell[to] >= k) continue;
                f = {to, e};
                break;
            }
            total[f.cell]++;
        }
        best = 0;
        dfs(shark, 0);
        for (int cell : chosen) {
            if (total[cell]) smell[cell] = k + 2;
            total[cell] = 0;
            shark = cell;
        }
        for (Fish f : moved)
            if (total[f.cell]) fish.push_back(f);
    }
    cout << fish.size() << "\n";
}
