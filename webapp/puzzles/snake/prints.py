"""Snake's debug prints, in words."""

from webapp.languages import later
from webapp.presentation import PrintWords

PRINTS = PrintWords(
    meanings={
        "body": later("the snake"),
        "body-before-tail": later("the snake before its tail moves"),
        "body-start-blank": later("the snake, with the starting cell unmarked"),
        "body-before-tail-start-blank": later(
            "the snake before its tail moves, with the starting cell unmarked"
        ),
        "apples": later("the apples alone"),
        "times": later("the second in which the head entered each cell"),
        "head": later("the head alone"),
        "apple": later("an apple is %(value)s"),
    },
    moments={"second": later("every second")},
    usage=later(
        "Call it once before the first move with second 0, and then at the end of every second."
    ),
    snippets={
        "Python": """\
def dump(second, board):
    print("@step", second)
    for row in board:
        print(*row)
""",
        "C++": """\
template <class Board> void dump(int second, Board &board, int n) {
    std::cout << "@step " << second << '\\n';
    int last = std::min<int>(n, std::size(board) - 1);
    for (int r = 0; r <= last; r++)
        for (int c = 0; c <= last; c++)
            std::cout << board[r][c] << " \\n"[c == last];
}
""",
        "Java": """\
static void dump(int second, int[][] board) {
    System.out.println("@step " + second);
    for (int[] row : board)
        System.out.println(java.util.Arrays.toString(row));
}
""",
    },
)
