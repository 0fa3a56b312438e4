"""Chooses the recorder for a source's language."""

from engine.watching.recorders import cpp, java, python
from engine.watching.recorders.bounds import Bounds
from engine.watching.recorders.syntax import Parse

LANGUAGES = ("python", "c", "cpp", "java")


async def with_recorder(
    source: str, language: str, bounds: tuple[Bounds, Bounds], parse: Parse
) -> str | None:
    """Returns a source that records itself, or None if it cannot be made. C becomes C++."""
    try:
        match language:
            case "python":
                return python.with_recorder(source, bounds)
            case "c" | "cpp":
                return await cpp.with_recorder(source, language == "c", bounds, parse)
            case "java":
                return await java.with_recorder(source, bounds, parse)
    except RecursionError:
        pass
    return None
