"""The known mistakes, in words."""

from webapp.languages import later
from webapp.presentation import MistakeWords

MISTAKES = {
    "copy-wraps": MistakeWords(
        later("Copying wraps round the edges"),
        later("The diagonal neighbours are found as the clouds’ cells are. Only the clouds wrap."),
        later("Skip a diagonal that is off the board, instead of taking it modulo N."),
    ),
    "copy-before-all-rain": MistakeWords(
        later("Copying starts before all rain has fallen"),
        later(
            "Each cloud rains and copies in one go, so a dry neighbour that is still waiting for "
            "its rain is missed."
        ),
        later("Rain on every cell in one loop, and copy in a second."),
    ),
    "bars-old-cells": MistakeWords(
        later("The wrong cells are barred"),
        later(
            "New clouds avoid the cells where the old ones started. They must avoid those where "
            "they rained."
        ),
        later("Mark the cells after the clouds have moved."),
    ),
    "rain-never-forgotten": MistakeWords(
        later("Rained cells stay barred for ever"),
        later(
            "The marks are never cleared, so a cell that has had rain once never forms a cloud "
            "again."
        ),
        later("Clear the marks at the start of every round."),
    ),
    "cloud-needs-three": MistakeWords(
        later("A cloud needs more than 2"),
        later("A cell with exactly 2 forms no cloud. It should, and is left with 0."),
        later("Test for water ≥ 2."),
    ),
    "total-before-last-clouds": MistakeWords(
        later("The last clouds cost nothing"),
        later("The water is added up before the last round forms its clouds, which take 2 each."),
        later("Play all five phases in the last round too, and add up afterwards."),
    ),
}
