"""The notes on what `check` overlooked in a program, by the ids that its JSON uses."""

from webapp.wording.languages import N_

NOTES = {
    "special-spaces": N_(
        "The source has non-breaking or invisible spaces, as code copied from a blog often does. "
        "It compiles only without them, so remove them before you submit."
    ),
    "unused-import": N_(
        "The source has an import that fails here and is never used, so it was skipped. "
        "Remove it before you submit."
    ),
    "c++14": N_(
        "The source does not compile as C++17, so it was built as C++14. "
        "A global name such as size or data is the usual cause."
    ),
    "c++20": N_("The source does not compile as C++17, so it was built as C++20."),
    "visual-studio": N_(
        "The source relies on Visual Studio, for example on scanf_s, void main or a header that "
        "it does not include. A judge that uses GCC would refuse it."
    ),
    "files": N_(
        "The program reads or writes a file, such as input.txt. A judge has only standard input "
        "and output, so make sure that it uses those before you submit."
    ),
    "numbered-tests": N_(
        "The program reads the number of tests first, and prints “#1” before its answer. "
        "Each case was given to it below a line with 1. This problem’s own format has neither."
    ),
}
