// Bug: turn times are compared as boxed Integers with ==, so turns after second 127 are missed.
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] apple = new boolean[n + 1][n + 1];
        for (int k = in.nextInt(); k > 0; k--) apple[in.nextInt()][in.nextInt()] = true;
        Queue<Integer> times = new ArrayDeque<>();
        Queue<String> sides = new ArrayDeque<>();
        for (int m = in.nextInt(); m > 0; m--) {
            times.add(in.nextInt());
            sides.add(in.next());
        }
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        Deque<Integer> body = new ArrayDeque<>();
        int r = 1, c = 1, d = 0;
        body.add(1001);
        Integer clock = 0;
        while (true) {
            clock++;
            r += dr[d];
            c += dc[d];
            if (r < 1 || c < 1 || r > n || c > n || body.contains(r * 1000 + c)) break;
            body.addLast(r * 1000 + c);
            if (apple[r][c]) apple[r][c] = false;
            else body.removeFirst();
            if (times.peek() == clock) {
                times.remove();
                d = (d + (sides.remove().equals("D") ? 1 : 3)) % 4;
            }
        }
        System.out.println(clock);
    }
}
