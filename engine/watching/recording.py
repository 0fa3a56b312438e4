"""Reads what a recorder printed."""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from engine.watching.recorders.bounds import SITES_A_LINE
from engine.watching.values import Value, frozen

_ROW = re.compile(rb"\x1e(\[\[.*)\n")


class Recording:
    """One run of a program. An event is one arrival at a site, and events are counted from 0."""

    def __init__(self, output: bytes, most_hits: int) -> None:
        self.printed = _ROW.sub(b"", output)
        """What the program itself printed."""
        self.sites: list[int] = []
        """The site of each event."""
        self.changes: dict[str, list[int]] = defaultdict(list)
        """For each variable, the events by which it had a new value."""
        self.values: dict[str, list[Value]] = defaultdict(lambda: [None])
        """For each variable, None and then the value after each of its changes."""
        for row in _ROW.findall(output):
            try:
                sites, changed = json.loads(row)
            except ValueError:
                break
            self.sites += sites
            for name, value in changed.items():
                self.changes[name].append(len(self.sites) - 1)
                self.values[name].append(value if type(value) is int else frozen(value))
        self.is_cut = 0 in self.sites
        """Whether the program was ended before its time."""
        if self.is_cut:
            del self.sites[self.sites.index(0) :]
        self.hits: dict[int, list[int]] = defaultdict(list)
        """For each site, its events."""
        for event, site in enumerate(self.sites):
            self.hits[site].append(event)
        self.most_hits = most_hits
        self._versions: dict[tuple[str, int], tuple[int, ...]] = {}

    def line(self, event: int) -> int:
        return abs(self.sites[event]) // SITES_A_LINE

    def lines(self, events: range) -> set[int]:
        return {abs(site) // SITES_A_LINE for site in {*self.sites[events.start : events.stop]}}

    def samples(self, site: int) -> Sequence[int]:
        """Returns the events of a site at which the recorder looked at the variables."""
        return self.hits.get(site, [])[: self.most_hits]

    def was_sampled(self, event: int) -> bool:
        return event <= self.samples(self.sites[event])[-1]

    def version(self, name: str, event: int) -> int:
        """Returns the index in `values` of a variable's value at an event."""
        return bisect_right(self.changes[name], event)

    def versions(self, name: str, site: int) -> tuple[int, ...]:
        """Returns a variable's version at each sample of a site."""
        if (name, site) not in self._versions:
            version = partial(bisect_right, self.changes[name])
            self._versions[name, site] = tuple(map(version, self.samples(site)))
        return self._versions[name, site]
