"""Shows a progress bar on standard error, if that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Bar(NamedTuple):
    begin: Callable[[str, int | None], None]
    """Starts a new bar, given its title and its total (None if that is unknown)."""
    advance: Callable[[], None]
    fill: Callable[[float], None]
    """Fills a share of the bar, from 0 to 1."""


@contextmanager
def progress_bar() -> Iterator[Bar]:
    # Imported here, so that the other commands start sooner.
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:

        def begin(title: str, total: int | None) -> None:
            for task in bar.task_ids:
                bar.remove_task(task)
            bar.add_task(title, total=total)

        def fill(share: float) -> None:
            task = bar.tasks[0]
            bar.update(task.id, completed=share * (task.total or 0))

        yield Bar(begin, lambda: bar.advance(bar.task_ids[0]), fill)
