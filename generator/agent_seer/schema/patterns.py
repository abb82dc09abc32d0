"""Matches JSON Schema's patterns, which are ECMA-262, in bounded work.

A pattern that could make a backtracking engine run for ever is matched by carrying every
position that it can reach at once, as the bits of an integer.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from agent_seer.schema.pattern_syntax import (
    BadPattern,
    Group,
    Leaf,
    Repeat,
    Term,
    parse,
    source_of,
    without_flags,
)

if TYPE_CHECKING:
    import regex

MAX_PATTERN_LENGTH = 10_000
#: The characters and groups of a pattern once each repeat is written out its least times.
MAX_PATTERN_SIZE = 20_000
MAX_NESTED_REPEATS = 6
#: With more repeats and alternatives than this, backtracking may take too long.
_FEW_CHOICES = 3
_LOOKS = ("(?=", "(?!", "(?<=", "(?<!")


def matches(pattern: str, text: str) -> bool:
    """Does the pattern match anywhere in the text? One that can't be used matches nothing."""
    matcher = _matcher(pattern)
    return not isinstance(matcher, str) and bool(matcher(text))


def pattern_fault(pattern: str) -> str:
    """Why a pattern can't be used, or nothing."""
    matcher = _matcher(pattern)
    shown = pattern if len(pattern) <= 60 else f"{pattern[:57]}..."
    return f"the pattern {shown} {matcher}" if isinstance(matcher, str) else ""


def may_run_away(pattern: str) -> bool:
    """Could a backtracking engine take too long over it?"""
    import regex

    return not isinstance(getattr(_matcher(pattern), "__self__", None), regex.Pattern)


@lru_cache(maxsize=4096)
def _matcher(pattern: str) -> Callable[[str], object] | str:
    import regex  # Slow to import, and many specs have no pattern.

    if len(pattern) > MAX_PATTERN_LENGTH:
        return f"is longer than {MAX_PATTERN_LENGTH:,} characters"
    pattern, ignores_case = without_flags(pattern)
    flags = int(regex.V1) | (regex.IGNORECASE if ignores_case else 0)
    try:
        tree = parse(pattern)
        is_risky = _may_run_away(tree)
        compiled = regex.compile(source_of(tree), flags)
    except BadPattern as error:
        return str(error)
    except regex.error as error:
        return f"is no regular expression: {getattr(error, 'msg', error)}"
    if is_risky:
        return lambda text: _Positions(text, flags).after(tree, (2 << len(text)) - 1)
    return compiled.search


def _may_run_away(tree: Group) -> bool:
    """Raises where neither engine would be safe."""
    if _size(tree) > MAX_PATTERN_SIZE:
        raise BadPattern(f"repeats to more than {MAX_PATTERN_SIZE:,} characters")
    terms = list(_terms(tree, 0))
    if max(depth for _, depth in terms) > MAX_NESTED_REPEATS:
        raise BadPattern(f"nests repeats more than {MAX_NESTED_REPEATS} deep")
    choices = [depth for term, depth in terms if _is_choice(term)]
    if any(isinstance(term, Leaf) and term.width is None for term, _ in terms):
        if any(choices) or len(choices) > 2 * _FEW_CHOICES:
            raise BadPattern("has a backreference among repeats that may never finish matching")
        return False
    return any(choices) or len(choices) > _FEW_CHOICES


def _terms(term: Term, depth: int) -> Iterator[tuple[Term, int]]:
    """Each term, with the number of repeats that it stands in."""
    yield term, depth
    if isinstance(term, Repeat):
        yield from _terms(term.term, depth + (term.most != 1))
    elif isinstance(term, Group):
        for terms in term.options:
            for inner in terms:
                yield from _terms(inner, depth)


def _is_choice(term: Term) -> bool:
    if isinstance(term, Repeat):
        return term.least != term.most
    return isinstance(term, Group) and len(term.options) > 1


def _size(term: Term) -> int:
    if isinstance(term, Repeat):
        return max(term.least, 1) * _size(term.term)
    if isinstance(term, Group):
        return 1 + sum(_size(inner) for terms in term.options for inner in terms)
    return 1


class _Positions:
    """Sets of positions in a text. Bit n is the position before character n."""

    def __init__(self, text: str, flags: int) -> None:
        self.text = text
        self.flags = flags
        self._fitting: dict[str, int] = {}
        self._looks: dict[tuple[int, int], bool] = {}

    def after(self, term: Term, starts: int) -> int:
        """Where the term can end, if it starts at any of these."""
        if not starts:
            return 0
        if isinstance(term, Leaf):
            return (starts & self._where(term)) << (term.width or 0)
        if isinstance(term, Repeat):
            return self._after_repeat(term, starts)
        if term.opening in _LOOKS:
            found = self._look(term, starts)
            return starts & (found if term.opening.endswith("=") else ~found)
        return self._after_any(term, starts)

    def _after_any(self, group: Group, starts: int) -> int:
        ends = 0
        for terms in group.options:
            reached = starts
            for term in terms:
                reached = self.after(term, reached)
            ends |= reached
        return ends

    def _after_repeat(self, repeat: Repeat, reached: int) -> int:
        term = repeat.term
        for _ in range(repeat.least):
            reached = self.after(term, reached)
        if repeat.most is None and isinstance(term, Leaf) and term.width:
            # Adding carries each start through the whole run of fitting characters.
            fitting = self._where(term)
            return reached | (((reached & fitting) + fitting) ^ fitting)
        fresh = reached
        for _ in range(len(self.text) if repeat.most is None else repeat.most - repeat.least):
            if not (fresh := self.after(term, fresh) & ~reached):
                break
            reached |= fresh
        return reached

    def _look(self, group: Group, starts: int) -> int:
        if "<" in group.opening:
            return self._after_any(group, (2 << len(self.text)) - 1)
        found = 0
        while starts:
            start = starts & -starts
            key = (id(group), start.bit_length())
            if key not in self._looks:
                self._looks[key] = bool(self._after_any(group, start))
            found |= start if self._looks[key] else 0
            starts ^= start
        return found

    def _where(self, leaf: Leaf) -> int:
        if leaf.source not in self._fitting:
            found = _compiled(leaf.source, self.flags).finditer(self.text)
            self._fitting[leaf.source] = sum(1 << match.start() for match in found)
        return self._fitting[leaf.source]


@lru_cache(maxsize=4096)
def _compiled(source: str, flags: int) -> "regex.Pattern[str]":
    import regex

    return regex.compile(source, flags)
