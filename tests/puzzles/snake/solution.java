package study.week3;

import java.io.*;
import java.util.*;

// 뱀: not "public class Main"
class Spot {
    final int r, c;

    Spot(int r, int c) { this.r = r; this.c = c; }
}

public class 뱀_3190 {
    // snippet

    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("src/study/input.txt"));
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), way = 0, second = 0;
        int[] down = {0, 1, 0, -1}, right = {1, 0, -1, 0};
        int[][] board = new int[size + 1][size + 1];
        for (int left = in.nextInt(); left > 0; left--) board[in.nextInt()][in.nextInt()] = 1;
        Map<Integer, String> turns = new HashMap<>();
        for (int left = in.nextInt(); left > 0; left--) turns.put(in.nextInt(), in.next());
        Deque<Spot> body = new ArrayDeque<>(List.of(new Spot(1, 1)));
        board[1][1] = 2;
        while (true) {
            // dump(second, board);
            second++;
            int r = body.peekLast().r + down[way], c = body.peekLast().c + right[way];
            if (r < 1 || c < 1 || r > size || c > size || board[r][c] == 2) break;
            if (board[r][c] == 0) board[body.peek().r][body.poll().c] = 0;
            body.add(new Spot(r, c));
            board[r][c] = 2;
            if (turns.containsKey(second)) way = (way + (turns.get(second).equals("D") ? 1 : 3)) % 4;
        }
        System.out.println(second);
    }
}
