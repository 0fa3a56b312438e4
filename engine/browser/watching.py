"""Builds a program with its recorder in the browser, and watches it."""

from collections.abc import Sequence
from typing import Any

from engine.browser import clang
from engine.browser.building import Program, load
from engine.browser.page import Page
from engine.diagnosis.habits import adapted
from engine.diagnosis.judgement import Judgement
from engine.sources.allowances import Allowance
from engine.watching.recorders.bounds import DETAIL_FILE
from engine.watching.recorders.languages import LANGUAGES, with_recorder
from engine.watching.recording_runs import bounds_for, is_worth_watching, recorded_runs
from engine.watching.report import Watch
from engine.watching.watch import watch


def can_watch(program: Program, judgement: Judgement) -> bool:
    return program.language in LANGUAGES and is_worth_watching(judgement.report)


async def watched(
    page: Page, program: Program, judgement: Judgement, allowances: set[Allowance]
) -> Watch | None:
    async def parse(language: str, text: str) -> Sequence[Any]:
        root: Sequence[Any] = await page.call("syntax", text=text)
        return root

    report, binary = judgement.report, None
    text = await with_recorder(program.text, program.language, bounds_for(report), parse)
    if text and program.build:
        binary = await clang.compiled_to_watch(page, program.build, text)
    if not text or (program.build and binary is None):
        return None
    ways = []
    for more in (set(), {DETAIL_FILE}):
        files = program.files._replace(inputs=program.files.inputs | more)
        number = await load(page, program.language, text, binary, files)
        ways.append(adapted(page.executing(number), allowances))
    return watch(await recorded_runs(report, *ways), program.text)
