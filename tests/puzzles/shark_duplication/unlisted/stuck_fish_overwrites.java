// Bug: stuck fish are stored with = instead of +=, erasing fish that just swam into their slot.
import java.util.*;

class Main {
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1}, DC = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] ORDER = {2, 0, 6, 4};

    static int next(int cell, int d) {
        if (cell < 0) return -1;
        int r = cell / 4 + DR[d], c = cell % 4 + DC[d];
        return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), s = in.nextInt();
        long[][] fish = new long[16][8];
        while (m-- > 0) fish[in.nextInt() * 4 + in.nextInt() - 5][in.nextInt() - 1]++;
        int shark = in.nextInt() * 4 + in.nextInt() - 5;
        int[] smell = new int[16];
        for (int k = 1; k <= s; k++) {
            long[][] moved = new long[16][8];
            for (int cell = 0; cell < 16; cell++) {
                for (int d = 0; d < 8; d++) {
                    if (fish[cell][d] == 0) continue;
                    boolean stuck = true;
                    for (int i = 0; i < 8 && stuck; i++) {
                        int e = (d + 8 - i) % 8, to = next(cell, e);
                        if (to < 0 || to == shark || smell[to] >= k) continue;
                        moved[to][e] += fish[cell][d];
                        stuck = false;
                    }
                    if (stuck) moved[cell][d] = fish[cell][d];
                }
            }
            long[] total = new long[16];
            for (int cell = 0; cell < 16; cell++) for (long x : moved[cell]) total[cell] += x;
            long best = -1;
            int[] path = null;
            for (int x : ORDER) for (int y : ORDER) for (int z : ORDER) {
                int a = next(shark, x), b = next(a, y), c = next(b, z);
                if (c < 0) continue;
                long score = total[a] + total[b] + (c == a ? 0 : total[c]);
                if (score > best) {
                    best = score;
                    path = new int[] {a, b, c};
                }
            }
            for (int cell : path) {
                if (total[cell] > 0) smell[cell] = k + 2;
                Arrays.fill(moved[cell], 0);
                shark = cell;
            }
            for (int cell = 0; cell < 16; cell++)
                for (int d = 0; d < 8; d++) fish[cell][d] += moved[cell][d];
        }
        long answer = 0;
        for (long[] cell : fish) for (long x : cell) answer += x;
        System.out.println(answer);
    }
}
