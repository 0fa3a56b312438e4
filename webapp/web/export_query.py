"""Reads what the address of an export, an embed or the Share dialog asks for."""

from collections.abc import Mapping

from webapp.export.jobs import (
    FASTEST,
    SIZES,
    SLOWEST,
    THEMES,
    USUAL_SPEED,
    ExportOptions,
    parse_steps,
)
from webapp.presentation.display import Translations
from webapp.wording.languages import N_
from webapp.wording.quoting import quoted

_LARGEST_STEP = 10**9


_LABELS = {
    "step": N_("Step"),
    "from": N_("From step"),
    "to": N_("To step"),
    "every": N_("Every nth step"),
    "size": N_("Width (px)"),
    "speed": N_("Frames a second"),
}


class ExportQueryError(ValueError):
    """A query parameter has a value that is not allowed."""

    def __init__(self, name: str, found: str, low: float = 0, high: float = 0) -> None:
        super().__init__(name)
        self._name = name
        self._facts = {"found": quoted(found), "low": f"{low:,}", "high": f"{high:,}"}

    def message(self, translations: Translations) -> str:
        _ = translations.gettext
        if self._name == "steps":
            return _("List the steps as in 1, 4, 7-9, instead of %(found)s.") % self._facts
        message = _("“%(name)s” takes numbers from %(low)s to %(high)s, but it is %(found)s.")
        return message % (self._facts | {"name": _(_LABELS[self._name])})


def read_export_options(query: Mapping[str, str]) -> ExportOptions:
    """Reads the export options from a query. Raises `ExportQueryError` for a bad value."""

    def number(name: str, low: float, high: float, kind: type[int | float] = int) -> float | None:
        text = query.get(name, "").strip()
        try:
            value = kind(text) if text else None
        except ValueError:
            raise ExportQueryError(name, text, low, high) from None
        if value is not None and not low <= value <= high:
            raise ExportQueryError(name, text, low, high)
        return value

    def whole(name: str, low: int = 0, high: int = _LARGEST_STEP) -> int | None:
        value = number(name, low, high)
        return None if value is None else int(value)

    try:
        steps = parse_steps(query.get("steps", ""))
    except ValueError:
        raise ExportQueryError("steps", query["steps"]) from None
    return ExportOptions(
        step=whole("step"),
        steps=steps,
        first=whole("from"),
        last=whole("to"),
        every=whole("every", low=1) or 1,
        size=whole("size", SIZES[0], SIZES[-1]),
        speed=number("speed", SLOWEST, FASTEST, float) or USUAL_SPEED,
        theme=query["theme"] if query.get("theme") in THEMES else None,
        card="card" in query,
        captions=query.get("captions") != "0",
    )
