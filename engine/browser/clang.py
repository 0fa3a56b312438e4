"""Compiles C and C++ to WebAssembly with the browser's Clang, as nearly as it can to GCC."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from engine.browser.page import Page, UnsupportedError
from engine.diagnosis.jobs import Obstacle, Place
from engine.sources import HEADERS
from engine.sources.allowances import Allowance
from engine.sources.edits import (
    in_code,
    preamble_of,
    with_plain_spaces,
    without_visual_studio_forms,
)
from engine.sources.errors import CompileError

_OWN_HEADERS = Path(__file__).with_name("include")
_FLAGS = (
    # At -O0, the frames of an ordinary recursion overflow the browser's stack.
    *("-O1", "-gline-tables-only", "-DONLINE_JUDGE", "-D_WASI_EMULATED_PROCESS_CLOCKS"),
    # This also allows what GCC only warns of, such as narrowing and undeclared functions.
    "-Wno-everything",
    *("-Iinclude", "-ferror-limit=5"),
    "-fsanitize=array-bounds,signed-integer-overflow,integer-divide-by-zero,null,return",
    "-fsanitize-ignorelist=include/unchecked.txt",
)
_CPP_FLAGS = (
    "-fno-exceptions",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
)
_NEW_IN_CPP17 = {"size", "data", "empty", "byte", "gcd", "lcm", "sample", "clamp", "apply", "visit"}
_AMBIGUOUS = re.compile(
    r"error: reference to '(\w+)' is ambiguous(?:(?!error:).)*?"
    r"/c\+\+/v1/(?:__fwd/)?(?:__)?([a-z_]+)",
    re.DOTALL,
)
_REDEFINED = re.compile(
    r"error: (?:redefinition of|conflicting types for) '(\w+)'(?:(?!error:).)*?"
    r"\n/\S*?(math|string|time|std[a-z]+|[a-z]+)\w*\.h:\d+:\d+: note: previous",
    re.DOTALL,
)
_LESS_THAN = re.compile(r"(operator\s*[<>]\s*\()\s*(?:const\b)?([^,()]*\))\s*(?:const\b)?(?=\s*\{)")
_UNKNOWN_NAME = re.compile("undeclared|undefined|no (member|template|type) named|unknown type")
_FIRST_ERROR = re.compile(r"(?m)^(?:(\S+?):\d+:\d+|wasm-ld): (?:fatal )?error: (.*)")
_ONLY_IN_CLANG = re.compile(
    "variable-sized object|a type specifier is required|variable length array|__builtin|__gnu"
    "|'_[_A-Z]|(thread|mutex|signal|setjmp)|not supported"
)
_LONG = (
    (r"\b(?:long\s+(?:int\s+)?long|long(?!\s+double))\b", "long long"),
    (r"\bLONG_MAX\b", "LLONG_MAX"),
    (r"\bLONG_MIN\b", "LLONG_MIN"),
    (r"(?<=[0-9])[lL]{1,2}\b", "LL"),
)
_NEGATIVE_SIZE = re.compile(r"\.size\(\)\s*-|-\s*[\w.\[\]]+\.size\(\)")


class Build(NamedTuple):
    """One way to compile a source and, once that has worked, the result."""

    source: str
    standard: str
    allowances: frozenset[Allowance] = frozenset()
    binary: int | None = None
    """The number under which the page keeps the compiled program."""

    def allowing(self, allowance: Allowance) -> "Build":
        return self._replace(allowances=self.allowances | {allowance})

    @property
    def language(self) -> str:
        return "cpp" if "++" in self.standard else "c"

    @property
    def file(self) -> str:
        return f"main.{self.language}"


async def compiled(page: Page, source: str, language: str, is_guessed: bool) -> Build:
    """Compiles a source, and tries the remedies that its errors suggest.

    Raises `CompileError`, or `UnsupportedError` if GCC may well have compiled it.
    """
    build = Build(without_visual_studio_forms(source), "c11" if language == "c" else "c++17")
    build = build.allowing(Allowance.VISUAL_STUDIO) if build.source != source else build
    waiting, failures = [build], dict[Build, str]()
    while waiting:
        reply = await page.call("compile", **_job(build := waiting.pop(0)))
        if reply["binary"] is not None:
            return build._replace(binary=reply["binary"])
        is_progress = reply["errors"] not in failures.values()
        failures[build] = reply["errors"]
        remedies = _remedies(build, reply["errors"], is_guessed) if is_progress else ()
        waiting += [each for each in remedies if each not in [*failures, *waiting]]
    errors = min(failures.values(), key=lambda printed: printed.count("error:"))
    if obstacle := _obstacle(errors):
        raise UnsupportedError(obstacle, errors)
    raise CompileError(errors)


async def compiled_to_watch(page: Page, build: Build, source: str) -> int | None:
    """Compiles a source that has its recorder in it, as C++. Returns its number if that works."""
    standard = build.standard if build.language == "cpp" else "c++14"
    job = _job(build._replace(source=source, standard=standard))
    # These do not change the precompiled header, which is then used again.
    job["flags"] = ["-O0", "-g0", "-fno-sanitize=all", "-fno-strict-return"]
    binary: int | None = (await page.call("compile", **job))["binary"]
    return binary


def _job(build: Build) -> dict[str, object]:
    is_cpp = build.language == "cpp"
    flags = [f"-std=gnu{build.standard.removeprefix('c')}", *_FLAGS, *_CPP_FLAGS * is_cpp]
    added = ["gcc.h"] * is_cpp + ["visual_studio.h"] * (Allowance.VISUAL_STUDIO in build.allowances)
    start = "".join(f'#include "{name}"\n' for name in added) + f'#line 1 "{build.file}"\n'
    preamble = preamble_of(build.source)
    headers = {
        f"include/{path.relative_to(folder).as_posix()}": path.read_text(encoding="utf-8")
        for folder in (HEADERS, _OWN_HEADERS)
        for path in folder.rglob("*")
        if path.is_file()
    }
    command = ["clang++" if is_cpp else "clang", *flags]
    return {
        "command": command,
        "headers": headers,
        "preamble": start + preamble,
        "file": build.file,
        "source": "\n" * preamble.count("\n") + build.source.removeprefix(preamble),
    }


def _remedies(build: Build, errors: str, is_guessed: bool) -> Iterator[Build]:
    """Yields the other ways that are worth trying. Each takes seconds, so errors choose them."""
    if (plain := with_plain_spaces(build.source)) != build.source:
        yield build._replace(source=plain).allowing(Allowance.SPECIAL_SPACES)
        return
    if build.standard == "c11" and is_guessed:
        yield build._replace(standard="c++17")
    clashes = dict(_AMBIGUOUS.findall(errors) + _REDEFINED.findall(errors))
    newer = clashes.keys() & _NEW_IN_CPP17 if build.standard == "c++17" else set()
    if newer:
        yield build._replace(standard="c++14").allowing(Allowance.OLDER_STANDARD)
    source = _renamed(build.source, {name: clashes[name] for name in clashes.keys() - newer})
    if "__algorithm/comp.h" in errors:
        # GCC's `sort` also takes an operator that is not const.
        source = _LESS_THAN.sub(r"\1const \2 const", source)
    if source != build.source:
        yield build._replace(source=source)
        return
    if _UNKNOWN_NAME.search(errors) or "index" in clashes:
        yield build.allowing(Allowance.VISUAL_STUDIO)
    if build.standard == "c++17" and re.search(r"no member named|C\+\+20|'(ranges|auto)'", errors):
        yield build._replace(standard="c++20").allowing(Allowance.NEWER_STANDARD)


def _renamed(source: str, clashes: Mapping[str, str]) -> str:
    """Renames what clashes with a header that the source has not asked for.

    Clang's headers include more than GCC's: <queue> declares `map`, and <vector> declares `y1`.
    """
    for name, header in clashes.items():
        if not re.search(rf"<(bits/stdc\+\+|c?{header})(\.h)?>", source):
            source = in_code(
                rf"(?<!std::)(?<!include <)(?<!include<)\b{name}\b", f"{name}_", source
            )
    return source


def _obstacle(errors: str) -> Obstacle | None:
    """Says why the first error may be this compiler's own. None means that it is the source's."""
    first = _FIRST_ERROR.search(errors)
    if not first:
        return Obstacle.COMPILER
    file, message = first[1] or "", first[2]
    if "exceptions disabled" in message:
        return Obstacle.EXCEPTIONS
    if "file not found" in message:
        return Obstacle.PACKAGE
    if re.search(r"conflicting types.*(64|max)_t' \(aka", errors):
        return Obstacle.LONG
    is_own = file.startswith("main.") and not _ONLY_IN_CLANG.search(message)
    return None if is_own or re.search("symbol: .*main", message) else Obstacle.COMPILER


def with_wide_longs(source: str) -> str | None:
    """Returns a source whose `long` and sizes have 64 bits, or None if that changes nothing."""
    wide = source
    for pattern, replacement in _LONG:
        wide = in_code(pattern, replacement, wide)
    if re.search(r"long long|64_t", wide) and _NEGATIVE_SIZE.search(wide):
        wide = in_code(r"(?<=\.size)\(\)", "() ->* gridreplay::Widened()", wide)
    if wide.lower().split() == source.lower().split():
        return None
    return re.sub(r"(%[-0-9]*)l(?=[diu])", r"\1ll", wide)


async def line_of(page: Page, build: Build, place: Place) -> int | None:
    """Returns the line of the user's source that was running at a place."""
    if place.line or not place.addresses:
        return place.line
    printed = await page.call("symbolize", binary=build.binary, addresses=place.addresses)
    found = re.search(rf"{re.escape(build.file)}:([1-9]\d*)", printed)
    return int(found[1]) if found else None
