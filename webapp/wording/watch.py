"""Puts what was seen of a watched program into sentences."""

from collections.abc import Callable, Iterator
from typing import Any

from engine.board.cells import BY_STEP, EIGHT_NUMBERED
from engine.simulation.facts import Flat, Kind
from engine.watching.outcomes import Outcome
from engine.watching.report import Choice
from webapp.presentation.display import DisplayOptions
from webapp.replays.replay import Replay
from webapp.replays.watched import Seen, Watched
from webapp.wording.directions import ARROWS, DIRECTION_NAMES
from webapp.wording.languages import N_, translations
from webapp.wording.places import moment

NO_MATCH = N_("No variable of your program could be matched with the puzzle’s state.")
_COUNTING = N_("Rows and columns count from %(base)d here, and from %(origin)d in your code.")
_ENDINGS = {
    Outcome.STOPS: N_("Your program is not seen to finish %(round)s as the right run does."),
    Outcome.GOES_ON: N_("The right run ends with %(moment)s, but your program goes on."),
    Outcome.CUT: N_("The rest of the run is too long to watch."),
}


def sentences(
    watched: Watched, display: DisplayOptions, name: Callable[[int], str], text: type[str] = str
) -> Iterator[str]:
    """Yields the conclusion. `name` writes a choice's variable, and `text` may be `Markup`."""
    conclusion, replay = watched.conclusion, watched.replay

    def _(message: str, **values: object) -> str:
        return text(translations(display.language).gettext(message)) % values

    if not conclusion:
        is_dropped = watched.watch.believed
        yield _("None of the chosen variables goes wrong.") if is_dropped else _(NO_MATCH)
        return
    if conclusion.outcome is Outcome.AGREES:
        yield _("The watched variables agree with the right run to its end.")
        yield _("Look at how your program ends, and at how it works out what it prints.")
    elif watched.index is None:
        if conclusion.agreed == 0:
            yield _("The watched variables are right at the start.")
        elif conclusion.agreed > 0:
            until = moment(replay, conclusion.agreed, display)
            yield _("The watched variables are right until %(moment)s.", moment=until)
        round = _(replay.presentation.round_name, number=max(_round(watched, watched.step), 1))
        yield _(
            _ENDINGS[conclusion.outcome], moment=moment(replay, watched.step, display), round=round
        )
    else:
        yield from _parting(watched, display, name(watched.index), _)


def _parting(
    watched: Watched, display: DisplayOptions, name: str, _: Callable[..., str]
) -> Iterator[str]:
    conclusion, replay = watched.conclusion, watched.replay
    assert conclusion
    assert watched.index is not None
    until = conclusion.agreed >= 0 and moment(replay, conclusion.agreed, display)
    at = moment(replay, watched.step, display)
    if conclusion.agreed == 0:
        yield _("Your %(name)s is right at the start.", name=name)
    elif until:
        yield _("Your %(name)s is right until %(moment)s.", name=name, moment=until)
    else:
        yield _("Your %(name)s is wrong when it is first seen.", name=name)
    when = _("After %(moment)s", moment=at) if watched.step else _("At the start")
    # Where a line is reached only now and then, the program's own round is not known.
    is_far = _round(watched, watched.step) > _round(watched, conclusion.agreed) + 1
    when = _("When it is next seen") if is_far else when
    seen = watched.seen(watched.index, watched.step, conclusion.differences)
    message, values = _difference(watched, seen, display)
    yield _(message, when=when, **values)
    if seen.fact.kind is Kind.GRID:
        what = translations(display.language).gettext(replay.presentation.facts[seen.fact.id])
        yield _("What is compared is %(what)s.", what=what)
    if is_far:
        yield _("The right value is the one after %(moment)s.", moment=at)
    if conclusion.writer:
        yield _("Line %(line)d wrote it last.", line=conclusion.writer)
    origin = watched.watch.choices[watched.index].origin
    if origin not in (None, display.base) and seen.fact.kind is not Kind.LINE:
        yield _(_COUNTING, base=display.base, origin=origin)


def _round(watched: Watched, step: int) -> int:
    return watched.replay.timeline.round_of(step)


def _difference(
    watched: Watched, seen: Seen, display: DisplayOptions
) -> tuple[str, dict[str, Any]]:
    _, kind = translations(display.language).gettext, seen.fact.kind
    if not seen.differences:
        return N_("%(when)s, it holds something that can no longer be read that way."), {}
    if kind.is_single:
        both = {"yours": seen.value, "right": seen.right}
        values = {key: value_text(kind, each, display) for key, each in both.items()}
        return N_("%(when)s, it gives %(yours)s, and should give %(right)s."), values
    (at, yours), right = seen.differences[0], (*seen.right, *[0] * seen.differences[0][0], 0)
    if kind.is_board:
        row, column = map(display.axis, watched.cells(seen)[0])
        place = _("row %(row)d, column %(column)d") % {"row": row, "column": column}
    else:
        place = _("item %(number)d") if kind is Kind.LINE else _("number %(number)d")
        place %= {"number": at + 1}
    if kind is Kind.CELLS and yours:
        return N_("%(when)s, it includes %(place)s, and should not."), {"place": place}
    if kind is Kind.CELLS:
        return N_("%(when)s, it should include %(place)s, and does not."), {"place": place}
    if seen.fact.lingers:
        # Its numbers may be counted from another start than ours.
        return N_("%(when)s, it is wrong at %(place)s."), {"place": place}
    values = {
        "yours": item_text(kind, yours, display),
        "right": item_text(kind, right[at], display),
    }
    message = N_("%(when)s, %(place)s holds %(yours)s, and should hold %(right)s.")
    return message, values | {"place": place}


def meaning(replay: Replay, choice: Choice, display: DisplayOptions) -> str:
    """Says what a variable was taken for, as in "the shark, indexed from 0"."""
    _ = translations(display.language).gettext
    what = _(replay.presentation.facts[choice.fact])
    if choice.origin is None:
        return what
    return _("%(what)s, indexed from %(origin)d") % {"what": what, "origin": choice.origin}


def value_text(kind: Kind, value: Flat, display: DisplayOptions) -> str:
    """Writes a position, a heading or a counter."""
    if kind is Kind.POSITION:
        return display.cell((value[0], value[1]))
    if kind is Kind.HEADING and value in BY_STEP:
        return translations(display.language).gettext(DIRECTION_NAMES[BY_STEP[value]])
    return ", ".join(map(str, value))


def item_text(kind: Kind, item: Any, display: DisplayOptions) -> str:  # noqa: ANN401
    """Writes what one cell, one place in a line or one numbered piece has."""
    if kind is Kind.TALLIES:
        counts = zip(EIGHT_NUMBERED.values(), item, strict=True)
        return " ".join(f"{ARROWS[way]}{count}" for way, count in counts if count) or "0"
    if item is None:
        return translations(display.language).gettext("nothing")
    return display.cell(item) if kind is Kind.POSITIONS else str(int(item))
