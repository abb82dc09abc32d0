"""The one error that users are meant to see."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class SeerError(Exception):
    """Input that can't be used: what is wrong, where, and how to mend it."""

    def __init__(self, problem: str, *, place: str = "", mend: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.place = place
        self.mend = mend

    def __str__(self) -> str:
        located = f"{self.place}: {self.problem}" if self.place else self.problem
        return f"{located.rstrip('.')}. {self.mend}" if self.mend else located


class SeerErrors(SeerError):
    """Several faults that were found together. It has the first one's parts."""

    def __init__(self, errors: Sequence[SeerError]) -> None:
        super().__init__(errors[0].problem, place=errors[0].place, mend=errors[0].mend)
        self.errors = tuple(errors)

    def __str__(self) -> str:
        return "\n  ".join([f"the rules have {len(self.errors)} faults:", *map(str, self.errors)])


def suggest(name: str, known: Iterable[str]) -> str:
    """A mend for a name that isn't known: the nearest one, or else a few of the choices."""
    choices = sorted(known)
    if nearest := get_close_matches(name, choices, n=1):
        return f"Did you mean {nearest[0]!r}?"
    more = ", ..." if len(choices) > 12 else ""
    return f"Known: {', '.join(choices[:12])}{more}" if choices else ""


def ungrouped(error: BaseException) -> BaseException:
    """The first error in the groups that task groups wrap around it."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error
