"""The known mistakes, in words."""

from webapp.languages import later
from webapp.presentation import MistakeWords

MISTAKES = {
    "plays-second-1001": MistakeWords(
        later("Second 1001 is played"),
        later(
            "The limit is checked too late, so a run that would end in second 1001 prints that "
            "instead of -1."
        ),
        later("Play the seconds 1 to 1000, and print -1 if another shark is left after them."),
    ),
    "stops-before-1000": MistakeWords(
        later("Second 1000 does not count"),
        later(
            "The limit is checked too soon, so a run that ends in exactly second 1000 prints -1."
        ),
        later("In second 1000, check whether shark 1 is alone before you give up."),
    ),
    "fades-before-choosing": MistakeWords(
        later("Scents fade before the sharks choose"),
        later(
            "Timers drop at the start of a second, so every scent blocks for one second too few."
        ),
        later("Move the sharks first, then lower the timers, then lay the new scents."),
    ),
    "one-at-a-time": MistakeWords(
        later("Sharks move one at a time"),
        later(
            "Each lays its scent at once, so a later shark avoids the cell where it should have "
            "been evicted."
        ),
        later(
            "Let all sharks choose from the old scents, and lay new ones only after all have moved."
        ),
    ),
    "scents-leave-too": MistakeWords(
        later("An evicted shark takes its scents along"),
        later(
            "Its scents are wiped when it leaves. They stay, and block the others until they fade."
        ),
        later("Remove only the shark, and go on lowering every timer."),
    ),
    "fallback-keeps-heading": MistakeWords(
        later("No new heading on its own scent"),
        later(
            "A shark that falls back on its own scent keeps its old heading, and then uses the "
            "wrong preferences."
        ),
        later("Set the heading after every move, in both of the searches."),
    ),
}
