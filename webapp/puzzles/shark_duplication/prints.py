"""The debug prints of Wizard Shark and Duplication, in words."""

from webapp.languages import later
from webapp.presentation import PrintWords

PRINTS = PrintWords(
    meanings={"fish": later("the number of fish on each cell")},
    moments={
        "cast": later("after Cast"),
        "swim": later("after Swim"),
        "hunt": later("after Hunt"),
        "fade": later("after Fade"),
        "duplicate": later("after Duplicate"),
    },
    usage=later(
        "Call it with the number of fish on each cell, in round k from 1: "
        "with phase 2 after Swim, 3 after Hunt and 5 after Duplicate."
    ),
    snippets={
        "Python": """\
def dump(k, phase, counts):
    print("@step", 5 * (k - 1) + phase)
    for row in counts:
        print(*row)
""",
        "C++": """\
template <class Grid> void dump(int k, int phase, Grid &counts) {
    std::cout << "@step " << 5 * (k - 1) + phase << '\\n';
    for (auto &row : counts) {
        for (auto count : row) std::cout << count << ' ';
        std::cout << '\\n';
    }
}
""",
        "Java": """\
static void dump(int k, int phase, int[][] counts) {
    System.out.println("@step " + (5 * (k - 1) + phase));
    for (int[] row : counts)
        System.out.println(java.util.Arrays.toString(row));
}
""",
    },
)
