"""Writes the part of `check`'s report that comes from watching the program."""

from collections.abc import Iterator

from engine.watching.report import Watch
from webapp.cli.boards import boards_text
from webapp.drawing.watched import plain_boards, rules_at
from webapp.presentation.display import DisplayOptions
from webapp.replays.replay import Replay
from webapp.replays.watched import Watched
from webapp.wording import watch as words
from webapp.wording.languages import translations
from webapp.wording.quoting import visible

_SUSPECTS, _LONGEST_LINE = 5, 100


def watch_text(watch: Watch, replay: Replay, source: str, display: DisplayOptions) -> Iterator[str]:
    """Yields the paragraphs."""
    _ = translations(display.language).gettext
    watched, lines = Watched(replay, watch, watch.believed), source.split("\n")

    def name(index: int) -> str:
        return f"`{visible(', '.join(watch.choices[index].names))}`"

    yield " ".join(words.sentences(watched, display, name)).replace("\xa0", " ")
    if not (conclusion := watched.conclusion):
        return
    if watched.index is not None:
        seen = watched.seen(watched.index, watched.step, conclusion.differences)
        if seen.fact.kind.is_board and (cells := watched.cells(seen)):
            right, yours = plain_boards(watched, seen, display)
            boards = {_("The right run"): right, _("Your program"): yours}
            yield boards_text(boards, cells, replay.setup.shape, display)
    if rules := rules_at(watched):
        texts = (": ".join(map(_, [rule.title, rule.text])) for rule in rules)
        yield "\n  ".join([_("The rules there:"), *texts])
    suspects = (
        f"{number:>4} | {visible(lines[number - 1].strip()[:_LONGEST_LINE])}"
        for number in conclusion.lines[:_SUSPECTS]
    )
    rest = ", ".join(map(str, conclusion.lines[_SUSPECTS:]))
    more = ["  " + _("Then: %(lines)s") % {"lines": rest}] if rest else []
    yield "\n".join([_("Suspect lines, the most suspect first:"), *suspects, *more])
    meanings = (
        f"{name(index)}: {words.meaning(replay, watch.choices[index], display)}"
        for index in watched.chosen
    )
    yield "\n  ".join([_("What each variable was taken for") + ":", *meanings])
