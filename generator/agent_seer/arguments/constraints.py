"""Which levels of which factors may stand together in a row.

Every level of every factor is one bit of an integer. So a row, the levels that are still open
and a clause ("one of these must hold") are all masks, and most questions are one `&`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain, filterfalse, repeat
from operator import and_


def bits(mask: int) -> Iterator[int]:
    """The position of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass(frozen=True)
class Model:
    """Lower levels are preferred, so a level that leaves a factor out comes first."""

    #: How many levels each factor has.
    sizes: tuple[int, ...]
    clauses: tuple[int, ...] = ()
    #: The levels that leave an optional factor out.
    absent: int = 0
    #: The most optional factors in a row that holds a level of the mask. Empty: any number.
    limits: tuple[tuple[int, int], ...] = ()
    #: The levels of factors that only serve to state clauses, and need no covering.
    hidden: int = 0

    @cached_property
    def factors(self) -> tuple[int, ...]:
        """The levels of each factor."""
        starts = accumulate(self.sizes, initial=0)
        return tuple(((1 << n) - 1) << start for n, start in zip(self.sizes, starts, strict=False))

    @cached_property
    def factor_of(self) -> tuple[int, ...]:
        """For each level, all the levels of its factor."""
        return tuple(chain.from_iterable(map(repeat, self.factors, self.sizes)))

    @cached_property
    def everything(self) -> int:
        return sum(self.factors)

    @cached_property
    def _firsts(self) -> int:
        return sum(mask & -mask for mask in self.factors)

    @cached_property
    def _lasts(self) -> int:
        return sum(1 << mask.bit_length() - 1 for mask in self.factors if mask)

    def below(self, row: int) -> int:
        """The levels that are lower than those of a row."""
        return row - self._firsts

    def pin(self, open_: int, level: int) -> int:
        """The open levels once one is chosen."""
        return open_ & ~self.factor_of[level] | 1 << level

    def given(self, row: int) -> int:
        """How many optional factors can no longer be left out."""
        return (self.absent & ~row).bit_count()

    def allows(self, row: int) -> bool:
        return self._room(row) >= 0 and all(map(and_, self.clauses, repeat(row)))

    def narrow(self, open_: int, narrowed: int = 0) -> int | None:
        """Close the levels that the clauses plainly rule out. None if no row is left.

        Given an earlier answer as `narrowed`, it reads only the clauses that have changed.
        """
        factor_of = self.factor_of
        while True:
            changed, before = narrowed ^ open_, open_
            for clause in [it for it in self.clauses if it & changed] if narrowed else self.clauses:
                if not (live := clause & open_):
                    return None
                factor = factor_of[live.bit_length() - 1]
                if live & factor == live:
                    open_ = open_ & ~factor | live
            if (room := self._room(open_)) < 0:
                return None
            if room == 0:
                open_ &= ~self._rivals(open_ & self.absent)
            if open_ == before or not self.clauses:
                return open_
            narrowed = before

    def complete(self, levels: int, narrowed: int = 0) -> int | None:
        """A valid row among these levels, which must hold at least one of each factor."""
        if (open_ := self.narrow(levels, narrowed)) is None:
            return None
        row = open_ & ~(open_ - self._firsts)  # the lowest open level of every factor
        broken = next(filterfalse(row.__and__, self.clauses), None)
        if broken is None:
            if self._room(row) >= 0:
                return row
            broken = sum(mask for mask, _ in self.limits) & ~row
        narrowed = open_
        for level in bits(broken & open_):
            if (found := self.complete(self.pin(open_, level), narrowed)) is not None:
                return found
            open_ ^= 1 << level
        return None

    def smallest(self, levels: int) -> int | None:
        """The valid row among these levels that has the fewest optional factors."""
        best = self.complete(levels)
        while best is not None and self.clauses and self.given(best) > self.given(levels):
            tighter = replace(self, limits=((self.everything, self.given(best) - 1),))
            if (found := tighter.complete(levels)) is None or not self.allows(found):
                break
            best = found
        return best

    def _rivals(self, absent: int) -> int:
        """The other levels of the factors that these levels leave out."""
        # Each is its factor's first, so the subtraction borrows through that factor and no other.
        return (self._lasts - absent ^ self._lasts) & ~absent

    def _room(self, open_: int) -> int:
        for mask, most in self._widest_first:
            if mask & open_:
                return most - (self.absent & ~open_).bit_count()
        return -1 if self.limits else 1

    @cached_property
    def _widest_first(self) -> list[tuple[int, int]]:
        return sorted(self.limits, key=lambda limit: -limit[1])
