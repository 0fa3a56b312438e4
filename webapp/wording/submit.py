"""The messages of the submit page that its scripts show, or that depend on a verdict's cause."""

from engine.diagnosis.jobs import Limit, Obstacle
from webapp.presentation.display import Translations
from webapp.wording.languages import N_
from webapp.wording.verdicts import FAULTS, VERDICTS

OBSTACLES: dict[str, str] = {
    Obstacle.STACK: N_(
        "The program recursed more deeply than a browser allows. A judge allows far more, so the "
        "program may be right."
    ),
    Obstacle.MEMORY: N_("The program needed more memory than this browser gave it."),
    Obstacle.SLOW: N_(
        "The program did not finish a large test in time. It may only be this device that is too "
        "slow."
    ),
    Obstacle.LONG: N_(
        "The program seems to need integers of 64 bits where the browser has 32. In C or C++, "
        "write long long instead of long."
    ),
    Obstacle.EXCEPTIONS: N_("The browser’s C++ has no exceptions, so it cannot run try or throw."),
    Obstacle.PACKAGE: N_(
        "The source needs a package, a header or a part of Node.js that the browser does not have."
    ),
    Obstacle.COMPILER: N_(
        "The browser’s compiler, Clang, refuses this source for a reason that GCC may not share."
    ),
    Obstacle.RUNTIME: N_("The program did something that the browser’s runtime cannot do."),
    Obstacle.JAVA: N_(
        "A browser cannot run Java. Follow the steps above to run the same tests on your computer."
    ),
    Obstacle.FILE: N_(
        "The program reads a file, so the tests did not reach it. Make it read System.in."
    ),
}
LIMITS: dict[str, str] = {
    Limit.TIME.value: N_("The program did not end. Look for an endless loop."),
    Limit.MEMORY.value: N_("The program ran out of memory. Look for a list that keeps growing."),
    Limit.OUTPUT.value: N_("The program printed far too much."),
}
_WORDS = {
    "source": N_("Your code"),
    "placeholder": N_("Paste your solution here, or drop its file."),
    "detect": N_("Detect the language"),
    "detected": N_("{name} (detected)"),
    "starting": N_("Getting ready"),
    "compiling": N_("Compiling"),
    "SEARCH": N_("Running tests"),
    "SHRINK": N_("Shrinking the failure"),
    "DIAGNOSE": N_("Naming the mistake"),
    "watching": N_("Watching your variables"),
    "fetching": N_("The server is still fetching it ({size} MB)"),
    "downloaded": N_("{done} of {size} MB"),
    "downloadFailed": N_("A download failed. Check your connection, and press the button again."),
    "missing-python": N_(
        "This server lacks Python for the browser, which all judging here needs. Its host can "
        "fetch it by running “gridreplay runtimes” with a network. Your code is kept."
    ),
    "missing-clang": N_(
        "This server lacks the compiler for C and C++. Its host can fetch it by running "
        "“gridreplay runtimes” with a network. Your code is kept."
    ),
    "unreachable": N_("The server did not answer. Your code is kept, so press the button again."),
    "ourFault": N_(
        "The judge itself failed in this browser; this is not your code’s fault. Try again, use a "
        "newer browser, or run “gridreplay check”."
    ),
    "tabCrashed": N_(
        "This tab closed while your program ran, most likely because it used up the memory. Look "
        "for something that keeps growing."
    ),
    "empty": N_("Paste your code first, or open its file."),
    "noLanguage": N_("The language could not be detected. Choose it above the code."),
    "sourceTooLarge": N_("This text is too long to be a solution."),
    "tooLarge": N_("{file} is too large to be a solution."),
    "notText": N_("{file} is not a text file. Open the source, and not the built program."),
    "codeAsInput": N_("Your own input looks like source code. Put a test’s input there instead."),
    "passesNow": N_("The input that failed last time passes now."),
    "stillFails": N_("The input that failed last time still fails."),
    "noOutput": N_("no output"),
    "crashLine": N_("It stopped in line {line}."),
    "damaged": N_(
        "This is not the whole result. Copy all of the line that starts with gridreplay."
    ),
    "otherTests": N_(
        "This result is from another puzzle’s file, or from an older one. Download the file again."
    ),
    "java-running": N_("Running the tests..."),
    "java-done": N_("Done. Paste the next line into gridreplay's page."),
    "java-missing": N_("Put this file beside your solution, which has to compile:"),
}


def script_words(translations: Translations) -> dict[str, str]:
    """Returns the messages that the scripts show. They fill in each {name} themselves."""
    _ = translations.gettext
    words = {name: _(message) for name, message in _WORDS.items()}
    for prefix, messages in [("verdict", VERDICTS), ("obstacle", OBSTACLES), ("limit", LIMITS)]:
        words |= {f"{prefix}-{name}": _(message) for name, message in messages.items()}
    return words | {
        f"fault-{kind}": _(message).replace("%(line)d", "{line}")
        for kind, message in FAULTS.items()
    }
