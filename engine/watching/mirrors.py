"""Finds mirrors: readings that give a fact's right value whenever the program is at a site."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import log2
from operator import eq
from typing import NamedTuple

from engine.simulation.facts import Fact, Flat, Kind
from engine.watching.readings import Reading, agrees
from engine.watching.runs import Run, Schedule, schedules

_LEAST_REGULAR, _WRONG_RUN_CREDIT = 0.35, 0.4
_FIRST_RUNS = 5
_HINT_BITS = 24


@dataclass(frozen=True, eq=False)
class Mirror:
    reading: Reading
    sites: Sequence[int]
    """The sites at which it reads the same values, in every run."""
    schedule: Schedule
    values: Sequence[Sequence[Flat | None]]
    """For each run, what it reads at each hit."""
    agreed: Sequence[int]
    """For each run, how many values are right before the first that is not."""
    bits: float
    """How unlikely it is to agree so far by chance."""
    regularity: float
    """The share of the runs in which there are as many hits as steps, or nearly."""

    def parting(self, run: int) -> int | None:
        """Returns the step of its first wrong value in a run, if there is one."""
        steps, count = self.schedule[run], self.agreed[run]
        return steps[count] if count < min(len(steps), len(self.values[run])) else None

    def reach(self, run: int) -> int:
        """Returns the last step up to which it is right in a run, or -1."""
        return self.schedule[run][self.agreed[run] - 1] if self.agreed[run] else -1


class _Rights(NamedTuple):
    """A fact's right values on one schedule in each run, and what `_bits` makes of them."""

    values: Sequence[Sequence[Flat]]
    bits: Sequence[Sequence[float]]
    key: int


class Matcher:
    """Tries readings at every site, against each schedule that the site's hits allow."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs, self._schedules = runs, schedules(runs)
        self.clocks: dict[int, dict[int, float]] = {}
        """For each site that is hit about as often as some schedules have steps, how regularly."""
        for site in sorted({site for run in runs for site in run.recording.hits}):
            hits = [len(run.recording.hits.get(site, ())) for run in runs]
            shares = [_regularity(hits, schedule, runs) for schedule in self._schedules]
            if max(shares) >= _LEAST_REGULAR:
                least = 0.7 * max(shares)
                self.clocks[site] = {at: share for at, share in enumerate(shares) if share >= least}
        self._groups: dict[tuple[str, ...], list[list[int]]] = {}
        self._expected: dict[tuple[Fact, int], _Rights] = {}
        self._distinct: dict[tuple[Fact, int], dict[int, float]] = {}

    def mirrors(self, reading: Reading) -> Iterator[Mirror]:
        """Yields the best mirror that a reading makes at each group of sites, if it makes any."""
        caches: list[dict[object, Flat | None]] = [{} for _ in self.runs]
        for sites in self._alike_sites(reading.part.variables):
            clocks = self._distinct_clocks(reading.fact, sites[0])
            values = [self._read(reading, run, sites[0], caches) for run in self._first_runs]
            first = {at: self._score(reading.fact, at, values) for at in clocks}
            least = max(bits for bits, _ in first.values()) / 2
            promising = [
                at
                for at, (bits, agreed) in first.items()
                if bits > max(least, 1) or (reading.is_hinted and all(agreed))
            ]
            if not promising:
                continue
            rest = range(len(values), len(self.runs))
            values += [self._read(reading, run, sites[0], caches) for run in rest]
            scores = {at: self._score(reading.fact, at, values) for at in promising}
            best = max(promising, key=lambda at: (scores[at][0], clocks[at], sum(scores[at][1])))
            bits, agreed = scores[best]
            varies = reading.fact.kind is Kind.HEADING or any(len(set(each)) > 1 for each in values)
            bits += _HINT_BITS * (
                reading.is_hinted and varies and agreed.count(0) < len(agreed) / 4
            )
            yield Mirror(reading, sites, self._schedules[best], values, agreed, bits, clocks[best])

    def _distinct_clocks(self, fact: Fact, site: int) -> dict[int, float]:
        """Returns a site's schedules, but only one of those at which a fact has the same values."""
        if (fact, site) not in self._distinct:
            by_values: dict[int, tuple[int, float]] = {}
            for at, share in sorted(self.clocks[site].items(), key=lambda each: -each[1]):
                by_values.setdefault(self._rights(fact, at).key, (at, share))
            self._distinct[fact, site] = dict(by_values.values())
        return self._distinct[fact, site]

    def _rights(self, fact: Fact, schedule: int) -> _Rights:
        if (fact, schedule) not in self._expected:
            pairs = zip(self.runs, self._schedules[schedule], strict=True)
            values = [tuple([run.facts[fact.id][step] for step in steps]) for run, steps in pairs]
            bits = list(_bits(fact, values))
            self._expected[fact, schedule] = _Rights(values, bits, hash(tuple(values)))
        return self._expected[fact, schedule]

    @property
    def _first_runs(self) -> range:
        return range(min(_FIRST_RUNS, len(self.runs)))

    def _alike_sites(self, variables: tuple[str, ...]) -> list[list[int]]:
        if variables not in self._groups:
            groups = defaultdict(list)
            for site in self.clocks:
                versions = tuple(
                    run.recording.versions(name, site) for run in self.runs for name in variables
                )
                groups[versions].append(site)
            self._groups[variables] = list(groups.values())
        return self._groups[variables]

    def _read(
        self, reading: Reading, run: int, site: int, caches: Sequence[dict[object, Flat | None]]
    ) -> list[Flat | None]:
        recording, shape, cache = (
            self.runs[run].recording,
            self.runs[run].timeline.shape,
            caches[run],
        )
        names = reading.part.variables
        keys = list(zip(*(recording.versions(name, site) for name in names), strict=True))
        for key in set(keys) - cache.keys():
            held = (recording.values[name][at] for name, at in zip(names, key, strict=True))
            cache[key] = reading.of(reading.part.get(*held), shape)
        return [cache[key] for key in keys]

    def _score(
        self, fact: Fact, schedule: int, values: Sequence[Sequence[Flat | None]]
    ) -> tuple[float, list[int]]:
        total, agreed, rights = 0.0, [], self._rights(fact, schedule)
        is_same = partial(agrees, fact) if fact.kind.is_numbered else eq
        for read, right, bits in zip(values, rights.values, rights.bits, strict=False):
            count, most = 0, min(len(read), len(right))
            while count < most and is_same(read[count], right[count]):
                count += 1
            total += bits[count]
            agreed.append(count)
        return total, agreed


def _regularity(hits: Sequence[int], schedule: Schedule, runs: Sequence[Run]) -> float:
    """A site may be hit once more or once less, as the last round can end before or after it."""
    telling = [each for each in zip(hits, map(len, schedule), runs, strict=True) if any(each[:2])]

    def credit(excess: int) -> float:
        total = 0.0
        for count, steps, run in telling:
            if count and count - steps == excess:
                total += 0.95 if excess else 1
            elif count and not run.is_right and (count <= 2 * steps + 2 or run.recording.is_cut):
                # A wrong run may be shorter or longer than the right one.
                total += _WRONG_RUN_CREDIT
        return total

    repeats = max(hits) > 1 and max(map(len, schedule)) > 1
    return max(map(credit, (0, 1, -1))) / max(len(telling), 4) if repeats else 0


def _bits(fact: Fact, rights: Sequence[Sequence[Flat]]) -> Iterable[list[float]]:
    """Yields, for each run and each count of right values, how unlikely they are by chance.

    A repeated or empty value tells nothing, and runs that begin alike share what they tell.
    """
    counts = Counter(value for values in rights for value in values)
    prefixes = [list(_prefixes(values)) for values in rights]
    sharing = 1 if fact.kind is Kind.COUNTER else 0.6
    shared = Counter(prefix for each in prefixes for prefix in each)
    for values, keys in zip(rights, prefixes, strict=True):
        sums = [0.0]
        for at, value in enumerate(values):
            is_news = not (at and value == values[at - 1]) and fact.is_telling(value)
            bits = log2(1 + counts.total() / counts[value]) / shared[keys[at]] ** sharing
            # A long run must not outweigh many short ones.
            sums.append(sums[-1] + is_news * bits * min(1, 12 / (at + 1)))
        yield sums


def _prefixes(values: Sequence[Flat]) -> Iterator[int]:
    key = 0
    for value in values:
        yield (key := hash((key, value)))
