"""Code for users to copy, which prints a grid under a label that `diff` always recognises."""

ROUND_SNIPPETS = {
    "Python": """\
def dump(k, phase, grid):
    print("@round", k, phase)
    for row in grid:
        print(*row)
""",
    "C++": """\
template <class Grid> void dump(int k, const char *phase, Grid &grid, int rows, int columns) {
    std::cout << "@round " << k << ' ' << phase << '\\n';
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) std::cout << grid[r][c] << ' ';
        std::cout << '\\n';
    }
}
""",
    "Java": """\
static void dump(int k, String phase, int[][] grid) {
    System.out.println("@round " + k + " " + phase);
    for (int[] row : grid)
        System.out.println(java.util.Arrays.toString(row));
}
""",
}
