"""Runs of Wizard Shark and Duplication that are worth watching."""

from webapp.languages import later
from webapp.presentation import Example

EXAMPLES = (
    Example(
        later("A tie between hunts"),
        later("Two paths catch the same number of fish. Dictionary order decides."),
        "6 4\n4 1 7\n4 4 3\n4 2 4\n1 4 6\n2 3 3\n2 1 3\n3 2\n",
        step=8,
    ),
    Example(
        later("A fish with nowhere to go"),
        later("Edges, smells and the shark bar all eight headings, so it stays."),
        "3 4\n1 1 8\n4 1 6\n1 1 6\n3 1\n",
        step=7,
    ),
    Example(
        later("Too many for a long long"),
        later("A hundred rounds, far past the promised million fish, and still exact."),
        "4 100\n1 2 6\n2 4 1\n3 3 3\n4 1 4\n2 2\n",
        step=150,
    ),
)
