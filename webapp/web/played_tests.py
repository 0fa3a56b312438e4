"""Works out the answer to each test of a paste, for a page that lists them."""

from typing import NamedTuple

from engine.paste.reading import Paste
from engine.paste.splitting import Test
from engine.progress import track
from engine.simulation.timeline import Outcome
from webapp.replays.replay import Replay
from webapp.web.pages import replay_cache
from webapp.web.preferences import current_translations
from webapp.wording.notices import Notice, about_test
from webapp.work.tasks import make_way


class PlayedTest(NamedTuple):
    test: Test
    start: Replay
    outcome: Outcome
    notices: list[Notice]


def played_tests(paste: Paste) -> list[PlayedTest]:
    puzzle, played = paste.puzzle, []
    for test in track(paste.tests, len(paste.tests)):
        make_way()
        outcome = puzzle.outcome(test.setup)
        start = replay_cache().start_of(puzzle, test.setup)
        notices = about_test(puzzle, test, outcome, current_translations())
        played.append(PlayedTest(test, start, outcome, notices))
    return played
