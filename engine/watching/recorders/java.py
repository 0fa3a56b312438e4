"""Puts the recorder into a Java source."""

from engine.watching.recorders.bounds import Bounds, recorder_text
from engine.watching.recorders.probes import Probes
from engine.watching.recorders.syntax import Node, Parse, parsed

_CLASSES = {"class_declaration", "enum_declaration", "record_declaration"}
_ZEROS = {"integral_type": "0", "floating_point_type": "0", "boolean_type": "false"}


async def with_recorder(source: str, bounds: tuple[Bounds, Bounds], parse: Parse) -> str:
    probes = _JavaProbes(source)
    probes.definitions(await parsed(parse, "java", source))
    return probes.result() + recorder_text("Recorder.java", bounds)


class _JavaProbes(Probes):
    _class = ""
    _method = ""

    def probe(self, site: int, scope: list[str]) -> str:
        named = "".join(f', "{self._method}:{name}", {name}' for name in scope)
        return f"GridreplayRecorder.reach({site}{named})"

    def is_statement(self, node: Node) -> bool:
        return node.type.endswith(("statement", "declaration", "block", "switch_expression"))

    def declare(self, statement: Node, block: Node, scope: list[str]) -> None:
        if statement.type != "local_variable_declaration":
            return
        kind, is_final = statement.child("type"), self.text(statement).startswith("final")
        for declarator in statement.all("declarator"):
            if not declarator.child("value"):
                if is_final:
                    continue
                # A probe may read only a variable that has a value.
                is_plain = kind and not declarator.child("dimensions")
                zero = _ZEROS.get(kind.type, "null") if kind and is_plain else "null"
                self.insert(declarator.end, f" = {zero}")
            scope.append(self.text(declarator.child("name")))

    def define(self, node: Node) -> bool:
        outer, body = (self._class, self._method), node.child("body")
        if node.type in _CLASSES:
            self._class = self.text(node.child("name"))
            self.definitions(node)
        elif node.type in ("method_declaration", "constructor_declaration", "lambda_expression"):
            if body and body.children and body.type.endswith(("block", "body")):
                self._define_method(node, body)
        else:
            return False
        self._class, self._method = outer
        return True

    def _define_method(self, node: Node, body: Node) -> None:
        self._method = self.text(node.child("name")) or "lambda"
        # The library calls these while its collections are half built.
        if node.has_error or self._method in ("compareTo", "compare", "equals", "hashCode"):
            return
        is_lambda, first = node.type == "lambda_expression", body.children[0]
        scope = [
            self.text(each.child("name"))
            for parameters in node.all("parameters")
            for each in parameters.children
            if each.type == "formal_parameter"
        ]
        if not is_lambda and "static" not in self.source[node.start : body.start].split():
            scope.append("this")
        start = first.end if first.type == "explicit_constructor_invocation" else body.start + 1
        caller = f"gridreplay{body.start}"
        self.insert(start, f"int {caller} = GridreplayRecorder.enter({self._class}.class); try {{")
        self.statements(body, scope)
        self.insert(body.end - 1, f"}} finally {{ GridreplayRecorder.leave({caller}); }}")
