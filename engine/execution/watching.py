"""Builds a program with its recorder on this computer, and records it."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from importlib import import_module
from typing import Any

import tree_sitter

from engine.diagnosis.habits import adapted
from engine.diagnosis.jobs import Execute, blocking
from engine.diagnosis.judgement import Judgement
from engine.execution.pool import ProcessPool
from engine.execution.process import Limits
from engine.execution.programs import CompiledProgram
from engine.watching.recorders.bounds import DETAIL_FILE
from engine.watching.recorders.languages import with_recorder
from engine.watching.recording_runs import bounds_for, recorded_runs
from engine.watching.runs import Run


def runs_of(program: CompiledProgram, judgement: Judgement, jobs: int) -> list[Run]:
    """Records a program that has failed. The list is empty if that cannot be done."""
    recipe, report, allowances = program.recipe, judgement.report, judgement.allowances
    source = blocking(with_recorder(recipe.source, recipe.language, bounds_for(report), _parse))
    with ExitStack() as stack:
        rebuilt = stack.enter_context(program.rebuilt(source)) if source else None
        if not rebuilt:
            return []

        def executing(each: CompiledProgram) -> Execute:
            runs = stack.enter_context(each.in_workers()) or each
            return adapted(
                stack.enter_context(ProcessPool(runs, Limits(), jobs)).execute, allowances
            )

        in_detail = replace(rebuilt, inputs=rebuilt.inputs | {DETAIL_FILE})
        return blocking(recorded_runs(report, executing(rebuilt), executing(in_detail)))


async def _parse(language: str, text: str) -> Sequence[Any]:
    grammar = tree_sitter.Language(import_module(f"tree_sitter_{language}").language())
    return _fields(tree_sitter.Parser(grammar).parse(text.encode()).root_node, None)


def _fields(node: tree_sitter.Node, field: str | None) -> Sequence[Any]:
    children = [
        _fields(child, node.field_name_for_child(at))
        for at, child in enumerate(node.children)
        if child.is_named and not child.is_extra
    ]
    return node.type, field, node.start_byte, node.end_byte, node.has_error, children
