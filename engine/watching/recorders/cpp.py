"""Puts the recorder into a C or C++ source. The result is always C++."""

import re

from engine.sources.edits import in_code, preamble_of
from engine.watching.recorders.bounds import Bounds, recorder_text
from engine.watching.recorders.probes import Probes
from engine.watching.recorders.syntax import Node, Parse, parsed

_CLASSES = {"struct_specifier", "class_specifier"}
_NOT_IN_C = "new delete class this try catch throw template private public friend operator using"
_AS_IN_C = """
#include <stdlib.h>
#define _Bool bool
#define restrict
#define malloc(size) gridreplay::Memory{malloc(size)}
#define calloc(count, size) gridreplay::Memory{calloc(count, size)}
#define realloc(old, size) gridreplay::Memory{realloc(old, size)}
"""
_LOOP_MACRO = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\(([\w ,]*)\)[ \t]*(for\b.*\)).*$")
_ARGUMENTS = r"\(((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*)\)"
_MOST_RANK = 4


async def with_recorder(
    source: str, is_c: bool, bounds: tuple[Bounds, Bounds], parse: Parse
) -> str:
    for name in _NOT_IN_C.split() * is_c:
        source = in_code(rf"\b{name}\b", f"{name}_", source)
    source = _with_loops_spelt_out(source)
    probes = _CppProbes(source)
    probes.definitions(await parsed(parse, "cpp", source))
    recorder = recorder_text("recorder.hpp", bounds).replace("VARIABLE_COUNT", str(probes.slots))
    recorder = recorder.replace("LINE_COUNT", str(source.count("\n") + 1)) + _AS_IN_C * is_c
    # After the headers, so that a browser can use those that it has precompiled.
    preamble = preamble_of(source)
    return f"{preamble}\n{recorder}\n{probes.result().removeprefix(preamble)}"


def _with_loops_spelt_out(source: str) -> str:
    """Expands macros such as `rep(i, n)`, which no parser can tell from a call."""
    for name, parameters, body in reversed(_LOOP_MACRO.findall(source)):

        def expanded(use: re.Match[str], names: str = parameters, body: str = body) -> str:
            values = re.split(r",(?![^()]*\))", use[1])
            given = dict(zip(re.findall(r"\w+", names), values, strict=False))
            return re.sub(r"\w+", lambda word: given.get(word[0], word[0]), body)

        source = re.sub(rf"(?<!define )\b{name}\s*{_ARGUMENTS}", expanded, source)
    return source


class _CppProbes(Probes):
    slots = 0
    _function = ""
    _jumps: tuple[int, int] = (0, 0)
    """Where the current function has its first `goto` and its last label."""

    def probe(self, site: int, scope: list[str]) -> str:
        return f"gridreplay::reach({site})"

    def is_statement(self, node: Node) -> bool:
        return node.type.endswith(("statement", "declaration", "loop", "specifier"))

    def declare(self, statement: Node, block: Node, scope: list[str]) -> None:
        # C++ forbids a jump past the object that records a variable.
        is_jumped = self._jumps[0] < statement.start < self._jumps[1] < block.end
        if statement.type == "declaration" and block.type != "case_statement" and not is_jumped:
            self.insert(statement.end, self._recording(statement.all("declarator")))

    def define(self, node: Node) -> bool:
        body = node.child("body")
        if node.type in ("function_definition", "lambda_expression"):
            if body and body.type == "compound_statement" and not node.has_error:
                self._define_function(node, body)
        elif node.type in _CLASSES and body:
            self._define_class(node, body)
        elif node.type == "declaration" and not self._function:
            self.definitions(node)
            if not (node.has_error or self.text(node).startswith("extern")):
                self.insert(node.end, self._recording(node.all("declarator")))
        else:
            return False
        return True

    def _define_function(self, node: Node, body: Node) -> None:
        head = self.source[node.start : body.start]
        # The library calls operators and constructors while its containers are half built.
        is_constructor = node.type == "function_definition" and not node.child("type")
        if re.search(r"\b(operator|constexpr)\b", head) or (is_constructor and "main" not in head):
            return
        outer = self._function, self._jumps
        name = re.search(r"(\w+)\s*\(", head)
        self._function = name[1] if name else "lambda"
        inner = list(body.descendants())
        gotos = [each.start for each in inner if each.type == "goto_statement"]
        labels = [each.start for each in inner if each.type == "labeled_statement"]
        self._jumps = min(gotos, default=body.end), max(labels, default=0)
        parameters = [
            declarator
            for signature in node.all("declarator")
            for each in signature.descendants()
            if each.type == "parameter_declaration"
            for declarator in each.all("declarator")
            if declarator.type == "identifier"
        ]
        self.insert(
            body.start + 1, f"gridreplay::Call gridreplay_call;{self._recording(parameters)}"
        )
        self.statements(body, [])
        self._function, self._jumps = outer

    def _define_class(self, node: Node, body: Node) -> None:
        outer, self._function = self._function, self._function or "class"
        self.definitions(body)
        self._function = outer
        names = [
            name
            for member in body.children
            if member.type == "field_declaration" and not self.text(member).startswith("static")
            for declarator in member.all("declarator")
            if (name := self._named(declarator)[0])
        ]
        fields = "".join(f'gridreplay_to.field("{name}", {name});' for name in names)
        method = f"void gridreplay_fields(gridreplay::Writer &gridreplay_to) const {{{fields}}}"
        if not node.has_error:
            self.insert(body.end - 1, f"public: {method}")

    def _recording(self, declarators: list[Node]) -> str:
        """Returns the declarations that record some variables."""
        text = ""
        for name, rank in map(self._named, declarators):
            if not name or rank > _MOST_RANK:
                continue
            levels = [name + "[0]" * depth for depth in range(rank + 1)]
            sizes = [f"sizeof {level} / sizeof {level}[0]" for level in levels[:-1]]
            value = ", ".join([f"&{levels[-1]}", *sizes]) if rank else name
            label, slot = f"{self._function}:{name}".lstrip(":"), self.slots
            text += f'gridreplay::Variable gridreplay_{slot}({slot}, "{label}", {value});'
            self.slots += 1
        return text

    def _named(self, declarator: Node) -> tuple[str, int]:
        """Returns a variable's name and its number of dimensions. A pointer gets no name."""
        inner = declarator.child("declarator")
        if declarator.type in ("init_declarator", "array_declarator") and inner:
            name, rank = self._named(inner)
            return name, rank + (declarator.type == "array_declarator")
        # In a function, `vector<int> line(size);` looks like the declaration of another function.
        is_local = self._function not in ("", "class")
        if declarator.type == "function_declarator" and inner and is_local:
            return self._named(inner)
        is_name = declarator.type in ("identifier", "field_identifier")
        return self.text(declarator) if is_name else "", 0
