"""Wizard Shark and the Tornado, problem 20057."""

from engine.board.grid import Grid
from engine.prints.boards import Board, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.tornado.cases import CASES
from engine.puzzles.tornado.events import TornadoExplainer
from engine.puzzles.tornado.facts import FACTS
from engine.puzzles.tornado.mistakes import MISTAKES
from engine.puzzles.tornado.rules import MOVE, Rules
from engine.puzzles.tornado.setup import STEP_LIMIT, read_setup
from engine.simulation.in_place import InPlace

_PRINTS = grid_prints(
    boards=(Board("sand", lambda desert: Grid.of(desert.rows())),),
    phase_words={MOVE: "move|step|이동"},
    patterns=((1,),),
    pieces=lambda desert: (desert.cell,),
)


TORNADO = Puzzle(
    slug="tornado",
    number=20057,
    names=("Tornado", "토네이도"),
    read_setup=read_setup,
    rules=Rules,
    simulator=InPlace(TornadoExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
