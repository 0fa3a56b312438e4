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

STEP_SNIPPETS = {
    "Python": """\
def dump(k, grid):
    print("@step", k)
    for row in grid:
        print(*row)
""",
    "C++": """\
template <class Grid> void dump(int k, Grid &grid, int n) {
    std::cout << "@step " << k << '\\n';
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) std::cout << grid[r][c] << ' ';
        std::cout << '\\n';
    }
}
""",
    "Java": """\
static void dump(int k, int[][] grid) {
    System.out.println("@step " + k);
    for (int[] row : grid)
        System.out.println(java.util.Arrays.toString(row));
}
""",
}
"""The same for a puzzle whose round is one step."""
