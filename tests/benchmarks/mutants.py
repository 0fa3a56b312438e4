"""Makes one-token faults in a Python source, as mutation testing does."""

import ast
from copy import copy

_OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.FloorDiv: [ast.Mod],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}
_DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue, ast.Return, ast.If)


def mutants(source):
    """Returns each mutant's source, with a description of its fault."""
    tree, found = ast.parse(source), {}
    right = ast.unparse(tree)
    for parent, put, node in _places(tree):
        for other in _replacements(parent, node):
            put(other)
            changed = ast.unparse(ast.fix_missing_locations(tree))
            put(node)
            if changed != right:
                pairs = zip(right.splitlines(), [*changed.splitlines(), ""], strict=False)
                old, new = next((old, new) for old, new in pairs if old != new)
                found[changed] = f"{old.strip()} -> {new.strip()}"
    return found


def _places(parent):
    """Yields each node but the debug prints, with its parent and a function that replaces it."""
    for field, value in ast.iter_fields(parent):
        for index, node in enumerate(value if isinstance(value, list) else [value]):
            if not isinstance(node, ast.AST) or ast.unparse(node).startswith(("show(", "def show")):
                continue
            if isinstance(value, list):
                yield (
                    parent,
                    lambda other, at=index, nodes=value: nodes.__setitem__(at, other),
                    node,
                )
            else:
                yield parent, lambda other, name=field: setattr(parent, name, other), node
            yield from _places(node)


def _replacements(parent, node):
    yield from (operator() for operator in _OPERATORS.get(type(node), []))
    if isinstance(node, _DROPPED):
        yield ast.Pass()
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + by) for by in (-1, 1))
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Name) and node.id in _NAMES:
        yield ast.Name(_NAMES[node.id])
    elif isinstance(node, ast.Name) and _is_index_or_bound(parent, node):
        yield from (ast.BinOp(copy(node), by(), ast.Constant(1)) for by in (ast.Sub, ast.Add))


def _is_index_or_bound(parent, node):
    if isinstance(parent, ast.Subscript):
        return node is parent.slice
    if isinstance(parent, ast.Call):
        return ast.unparse(parent.func) == "range" and node is not parent.func
    return isinstance(parent, ast.Compare | ast.Slice)
