"""Which lessons to take back, once a set has been built with them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from agent_seer.config.written import Keys, RulePlace
from agent_seer.errors import SeerError, SeerErrors
from agent_seer.learning.lessons import Lesson
from agent_seer.model.notice import NO_EFFECT
from agent_seer.model.suite import Suite

_Amiss = Iterator[tuple[int, str]]


def refused(lessons: Sequence[Lesson], error: SeerError, file: Path) -> _Amiss:
    for each in error.errors if isinstance(error, SeerErrors) else (error,):
        if isinstance(each.place, RulePlace) and each.place.entry.file == file:
            yield from (
                (it, "the spec doesn't allow it") for it in _at(lessons, each.place.entry.keys)
            )


def useless(lessons: Sequence[Lesson], suite: Suite) -> _Amiss:
    idle = {it.subject for it in suite.coverage.notices if it.topic == NO_EFFECT}
    gaps = {it.id: it for it in suite.coverage.targets if it.measure == "links" and not it.is_sure}
    for index, lesson in enumerate(lessons):
        if lesson.holds and lesson.keys == ("links",):
            if gap := gaps.get("link/{from}>{to}.{param}".format_map(lesson.value)):
                yield index, f"it gives no sure task: {gap.doubt or gap.reason}"
        elif lesson.holds and {".".join(lesson.keys), ".".join(lesson.keys[:-1])} & idle:
            yield index, "no scenario would use it"


def _at(lessons: Sequence[Lesson], keys: Keys) -> list[int]:
    names = tuple(it for it in keys if isinstance(it, str))
    found = [n for n, it in enumerate(lessons) if it.holds and it.keys[: len(names)] == names]
    return (
        found[keys[-1] :][:1]
        if keys and isinstance(keys[-1], int) and lessons[found[0]].is_item
        else found
    )
