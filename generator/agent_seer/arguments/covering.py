"""Covering arrays: few rows in which every feasible tuple of levels appears."""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from agent_seer.arguments.constraints import Model, bits

# Each row is the best of several tries. Wide models get fewer, so that the time stays flat, and
# so do those with a limit on optional factors, where the limit decides the number of rows.
_TRIES = 6
_LEVELS_TRIED = 400


class Array(NamedTuple):
    rows: tuple[int, ...]
    #: The levels of the factors that can vary. Tuples are made of these.
    varied: int
    #: The strength asked for, or the number of those factors if that is less.
    strength: int


@lru_cache(maxsize=4096)
def covering_array(model: Model, strength: int, first: tuple[int, ...] = ()) -> Array:
    """Rows that start with `first`. Tools of the same shape share one answer."""
    return _Builder(model, strength).build(first)


def _feasible_levels(model: Model) -> int:
    open_, feasible = model.narrow(model.everything) or 0, 0
    for level in bits(open_):
        if not feasible >> level & 1:
            feasible |= model.complete(model.pin(open_, level), open_) or 0
    return feasible


def _without_settled_clauses(model: Model, feasible: int) -> Model:
    """A clause that has all the feasible levels of some factor holds in any row made of them."""
    factors = [mask & feasible for mask in model.factors]
    open_ = (it for it in model.clauses if not any(it & mask == mask for mask in factors))
    return replace(model, clauses=tuple(dict.fromkeys(open_))) if feasible else model


class _Builder:
    """Adds one greedy row at a time.

    `owed[level]` has a bit for each tuple with that level which no row holds yet. The bit
    stands for the rest of the tuple: nothing, one other level, or a pair of them.
    """

    def __init__(self, model: Model, strength: int) -> None:
        self.width = len(model.factor_of)
        self.cost = max(1, self.width + len(model.clauses)) * (8 if model.limits else 1)
        feasible = _feasible_levels(model)
        self.model = model = _without_settled_clauses(model, feasible)
        varied = [
            mask & feasible
            for mask in model.factors
            if not mask & model.hidden and (mask & feasible).bit_count() > 1
        ]
        self.varied = sum(varied)
        self.strength = max(1, min(strength, len(varied)))
        self.open = feasible
        self.mean_size = self.varied.bit_count() / len(varied) if varied else 1
        size = max(map(int.bit_count, varied), default=0) if self.strength == 2 else 0
        self.largest = sum(mask for mask in varied if mask.bit_count() == size)
        self.owed = [0] * self.width
        for level in bits(self.varied):
            beside = model.narrow(model.pin(feasible, level), feasible) or 0
            self.owed[level] = self._rests(beside & ~model.factor_of[level])
        #: The levels that are owed anything.
        self.due = sum(1 << level for level, rests in enumerate(self.owed) if rests)

    def build(self, first: tuple[int, ...]) -> Array:
        rows = list(first)
        for row in rows:
            self._settle(row)
        tries = max(1, min(_TRIES, _LEVELS_TRIED // self.cost))
        while self.due:
            if tried := list(filter(None, map(self._grow, self._seeds(tries)))):
                rows.append(max(tried, key=self._worth))
                self._settle(rows[-1])
        return Array(self._without_spare(rows, len(first)), self.varied, self.strength)

    def _rests(self, levels: int) -> int:
        """The bits that stand for the tuples, one short of the strength, among these levels."""
        levels &= self.varied
        if self.strength < 3:
            return levels if self.strength == 2 else 1
        factor_of = self.model.factor_of
        return sum((levels & ~factor_of[level]) << level * self.width for level in bits(levels))

    def _settle(self, levels: int) -> None:
        rests = self._rests(levels)
        for level in bits(levels & self.due):
            self.owed[level] &= ~rests
            self.due ^= 0 if self.owed[level] else 1 << level

    def _worth(self, row: int) -> tuple[int, int]:
        rests = self._rests(row)
        gain = sum(self._gain(level, rests) for level in bits(row & self.due))
        return gain, -self.model.given(row)

    def _seeds(self, count: int) -> list[int]:
        """A tuple for each of the levels that are owed the most."""
        if self.strength == 1:
            return [1 << level for level in islice(bits(self.due), count)]
        debts = list(map(int.bit_count, self.owed))
        neediest = sorted(range(self.width), key=debts.__getitem__, reverse=True)[:count]
        seeds = []
        for level in filter(debts.__getitem__, neediest):
            seeds.append(1 << level | self._neediest_rest(level, debts))
        return list(dict.fromkeys(seeds))

    def _neediest_rest(self, level: int, debts: list[int]) -> int:
        """The other levels of the tuple, among those owed to this one, that are owed the most."""
        rests = islice(bits(self.owed[level]), self.width)
        if self.strength == 2:
            return 1 << max(rests, key=debts.__getitem__)
        pairs = (divmod(rest, self.width) for rest in rests)
        one, other = max(pairs, key=lambda pair: debts[pair[0]] + debts[pair[1]])
        return 1 << one | 1 << other

    def _grow(self, seed: int) -> int | None:
        """A good row around a tuple. A tuple that no row can hold is written off."""
        model, open_ = self.model, self.open
        for level in bits(seed):
            open_ = model.pin(open_, level)
        if (row := model.complete(open_, self.open)) is None:
            self._settle(seed)
            return None
        chosen, narrowed = seed, self.open
        while (best := self._best_level(chosen, open_)) is not None:
            pinned = model.pin(open_, best)
            left = model.narrow(pinned, narrowed) or 0
            if found := row if row >> best & 1 else left and model.complete(left, left):
                row, chosen, open_, narrowed = found, chosen | 1 << best, left or pinned, left
            else:
                open_ ^= 1 << best
        return self._improve(row)

    def _best_level(self, chosen: int, open_: int) -> int | None:
        """The level that settles most now, plus what it can expect to from the open factors."""
        candidates = bits(open_ & self.due & ~chosen)
        if self.strength == 1:  # Each settles only itself.
            return next(candidates, None)
        sure, possible = self._rests(chosen), self._rests(open_)
        chance = self.mean_size ** (1 - self.strength)
        best, most, largest = None, 0.0, self.largest
        for level in candidates:
            if later := self.owed[level] & possible:
                # `_gain` twice, written out since most of the time is spent here.
                now = self.owed[level] & sure
                score: float = now.bit_count() + (now & largest).bit_count()
                score += (later.bit_count() + (later & largest).bit_count()) * chance
                if (score := score * 2 if largest >> level & 1 else score) > most:
                    best, most = level, score
        return best

    def _improve(self, row: int) -> int:
        """Change one cell at a time while that settles more, or as much with a lower level."""
        model, before = self.model, None
        while row != before:
            before, rests = row, self._rests(row)
            # At strength 1 and under one limit, a row has grown until no level that is owed fits.
            tried = model.below(row) | (self.due if self.strength > 1 or model.limits[1:] else 0)
            for level in bits(tried & self.varied & ~row):
                held = (row & model.factor_of[level]).bit_length() - 1
                if held < level and not self.owed[level] & rests:
                    continue
                gain, loss = self._gain(level, rests), self._gain(held, rests)
                if (gain, held) > (loss, level) and model.allows(changed := model.pin(row, level)):
                    row, rests = changed, self._rests(changed)
        return row

    def _gain(self, level: int, rests: int) -> int:
        """Pairs among the largest factors need the most rows, so they count for more."""
        settled = self.owed[level] & rests
        gain = settled.bit_count() + (settled & self.largest).bit_count()
        return gain << (self.largest >> level & 1)

    def _without_spare(self, rows: list[int], keep: int) -> tuple[int, ...]:
        """Drop each row whose tuples all stand in other rows too."""
        held = {row: self._rests(row) for row in rows}
        holders = cache(lambda level: [row for row in rows if row >> level & 1])
        seen = repeated = 0
        for row in rows:
            seen, repeated = seen | row, repeated | seen & row

        def is_spare(row: int, level: int) -> bool:
            alone = held[row]
            for other in holders(level):
                if other != row and not (alone := alone & ~held.get(other, 0)):
                    return True
            return False

        for row in (it for it in rows[keep:] if not it & self.varied & ~repeated):
            rarest_first = sorted(bits(row & self.varied), key=lambda level: len(holders(level)))
            if all(is_spare(row, level) for level in rarest_first):
                del held[row]
        return tuple(held)
