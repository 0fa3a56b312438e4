"""Plays each test of a paste, for a page that lists them."""

from engine.paste.reading import Paste
from engine.paste.splitting import Test
from webapp.replays.replay import Replay, uncached_replay
from webapp.web.pages import replay_cache
from webapp.web.preferences import current_translations
from webapp.wording.notices import Notice, about_test


def played_tests(paste: Paste) -> list[tuple[Test, Replay, list[Notice]]]:
    puzzle, cache = paste.puzzle, replay_cache()
    return [
        (test, replay, about_test(test, replay, current_translations()))
        for test in paste.tests
        for replay in [uncached_replay(puzzle, test.setup, cache.token(puzzle, test.setup))]
    ]
