"""Gets the program that `check` is given ready to run, or says why that cannot be done."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from engine.execution import programs
from engine.execution.recipes import RECIPES, MissingToolError, standards_for
from engine.paste.screening import text_of_file
from engine.reading.limits import LARGEST_SOURCE
from engine.reading.problems import InputError
from engine.sources.errors import MissingPackageError
from webapp.cli.console import UserError
from webapp.cli.inputs import opened
from webapp.presentation.display import Translations
from webapp.wording.quoting import quoted, visible


@contextmanager
def users_program(
    source: str | None,
    command: Sequence[str] | None,
    standard: str | None,
    find_url: str,
    translations: Translations,
) -> Iterator[programs.Program]:
    """Yields the program for a source or a command. Raises `UserError` or `CompileError`."""
    _ = translations.gettext
    if bool(source) == bool(command):
        raise UserError(_("Give either a source file, or a command after --."))
    if standard and standard not in standards_for(Path(source or "").suffix.lower()):
        message = _("--std %(standard)s does not fit the language of this program.")
        raise UserError(message % {"standard": standard})
    try:
        with (
            _compiled(source, standard, translations)
            if source
            else nullcontext(programs.command(command or [])) as program
        ):
            yield program
    except MissingToolError as error:
        message = _("There is no such command: %(tool)s")
        if source:
            message = _(
                "%(tool)s was not found. Install it, or give a program that is already built "
                "after --, as in “-- program.exe”. Or find the bug in the browser, which needs no "
                "compiler: run “gridreplay serve” and open %(url)s"
            )
        raise UserError(message % {"tool": visible(error.args[0]), "url": find_url}) from error
    except MissingPackageError as error:
        message = _(
            "Line %(line)d needs a package that gridreplay’s Python does not have: %(statement)s. "
            "To use your own Python and its packages, put its command after --."
        )
        statement, line = error.args
        raise UserError(message % {"line": line, "statement": quoted(statement)}) from error
    except OSError as error:
        message = _("The program could not be started: %(reason)s")
        raise UserError(message % {"reason": visible(str(error))}) from error


def _compiled(
    source: str, standard: str | None, translations: Translations
) -> AbstractContextManager[programs.Program]:
    _ = translations.gettext
    suffix, name = Path(source).suffix.lower(), visible(source)
    with opened(source, translations) as stream:
        data = stream.read(LARGEST_SOURCE + 1)
    if suffix not in RECIPES:
        message = _(
            "This is not a .py, .cpp, .c, .java or .js file: %(file)s. To run it, put its"
            " command after --."
        )
        raise UserError(message % {"file": name})
    try:
        return programs.compiled(text_of_file(data, LARGEST_SOURCE), Path(source).name, standard)
    except InputError as error:
        message = _("This is not text, or is over %(limit)s bytes: %(file)s")
        raise UserError(message % {"file": name, "limit": f"{LARGEST_SOURCE:,}"}) from error
