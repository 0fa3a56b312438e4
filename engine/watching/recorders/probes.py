"""Puts a probe, which is a call to the recorder, before each statement of a C++ or Java source."""

from abc import ABC, abstractmethod
from collections import Counter

from engine.watching.recorders.bounds import SITES_A_LINE
from engine.watching.recorders.syntax import Node

_BLOCKS = {"compound_statement", "block"}
_LOOPS = {"while_statement", "for_statement", "do_statement"}
_FOR_EACH = {"for_range_loop", "enhanced_for_statement"}


class Probes(ABC):
    """Walks over statements. A subclass knows its language's declarations."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._insertions: list[tuple[int, str]] = []
        self._sites: Counter[int] = Counter()

    def result(self) -> str:
        parts, done = [], 0
        for at, text in sorted(self._insertions, key=lambda insertion: insertion[0]):
            parts += [self.source[done:at], text]
            done = at
        return "".join(parts) + self.source[done:]

    def insert(self, at: int, text: str) -> None:
        """Inserts a text. Texts for the same place come out in the order in which they came."""
        self._insertions.append((at, text))

    def text(self, node: Node | None) -> str:
        return self.source[node.start : node.end] if node else ""

    def statements(self, block: Node, scope: list[str]) -> None:
        """Probes the statements in a block. `scope` names the local variables before it."""
        scope = list(scope)
        for child in block.children:
            if self.is_statement(child) and child.field != "value":
                self.insert(child.start, f"{self.probe(self._site(child), scope)};")
                self._statement(child, scope)
                self.declare(child, block, scope)

    def _statement(self, node: Node, scope: list[str]) -> None:
        if self.define(node):
            return
        if node.type in _BLOCKS:
            self.statements(node, scope)
        elif node.type in _LOOPS | _FOR_EACH:
            self._loop(node, scope)
        elif node.type == "if_statement":
            for branch in [*node.all("consequence"), *node.all("alternative")]:
                self._body(branch.children[-1] if branch.type == "else_clause" else branch, scope)
        elif node.type == "labeled_statement":
            self._statement(node.children[-1], scope)
            self.declare(node.children[-1], node, scope)
        else:
            self._within(node, scope)

    def _within(self, node: Node, scope: list[str]) -> None:
        """Probes the blocks in a switch, a try or an expression."""
        for child in node.children:
            if self.define(child):
                continue
            if child.type in ("case_statement", "switch_block_statement_group") or (
                child.type in _BLOCKS and node.type != "switch_statement"
            ):
                self.statements(child, scope)
            else:
                self._within(child, scope)

    def _loop(self, node: Node, scope: list[str]) -> None:
        """Gives a loop a site that is reached before each pass, and once more at its end."""
        probe, test = self.probe(self._site(node), scope), node.child("condition")
        if test and test.type in ("condition_clause", "parenthesized_expression"):
            test = test.children[-1]
        # Java must still see that `while (true)` never ends.
        is_tested = test is not None and test.type not in ("true", "declaration")
        if test and is_tested:
            self.insert(test.start, f"{probe} && (")
            self.insert(test.end, ")")
        for body in node.all("body"):
            self._body(body, scope, "" if is_tested else f"{probe};")
        if node.type in _FOR_EACH:
            self.insert(node.end, f"{probe};")

    def _body(self, node: Node, scope: list[str], first: str = "") -> None:
        self.insert(node.start, "{" + first)
        if node.type not in _BLOCKS:
            self.insert(node.start, f"{self.probe(self._site(node), scope)};")
        self._statement(node, list(scope))
        self.insert(node.end, "}")

    def _site(self, node: Node) -> int:
        line = self.source.count("\n", 0, node.start) + 1
        self._sites[line] += 1
        return SITES_A_LINE * line + min(self._sites[line], SITES_A_LINE) - 1

    def definitions(self, node: Node) -> None:
        """Probes every function below a node."""
        for child in node.children:
            if not self.define(child):
                self.definitions(child)

    @abstractmethod
    def probe(self, site: int, scope: list[str]) -> str:
        """Returns an expression that tells the recorder of a site, and is true."""

    @abstractmethod
    def is_statement(self, node: Node) -> bool: ...

    @abstractmethod
    def declare(self, statement: Node, block: Node, scope: list[str]) -> None:
        """Starts to record the variables that a statement declares, if any."""

    @abstractmethod
    def define(self, node: Node) -> bool:
        """Probes a node if it defines a function or a class, and says whether it does."""
