"""The sort and the form of recorded values, with nothing of the values themselves."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal, TypeAlias

from agent_seer.jsondata import Json
from agent_seer.learning.privacy import WORD, Privacy
from agent_seer.learning.traffic import ENOUGH
from agent_seer.profile.examples import date_form
from agent_seer.values import moments

Sort: TypeAlias = Literal["number", "moment", "email", "url", "file", "code", "program", "words"]
_SORTS: dict[Sort, re.Pattern[str]] = {
    "email": re.compile(r"[^\s@]+@[^\s@]+\.\w+"),
    "url": re.compile(r"[a-z]+://\S+"),
    "file": re.compile(r"[^\n]{0,200}[^\s.]\.[a-z][a-z\d]{0,4}"),
    "code": re.compile(r"(?=.*\d)[!-~]{1,128}|[+(]?\d[\d ().-]{5,30}"),
    "program": re.compile(r"(?s).*(?:[{}<>=*|;^]|\w\(|\b[A-Z]{4,} .*\b[A-Z]{4,}\b|\d [+/-] \d).*"),
}
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_RUN = re.compile(r"(?=[A-Za-z]*\d+[A-Za-z]|[A-Za-z]{13})[A-Za-z\d]{6,}|[^\W\d_]+|\d+|.", re.DOTALL)
#: A made-up id has at least so many digits, so that it can't be guessed, or be a real one.
_FEWEST_DIGITS = 4
_LONGEST_PREFIX = 4
_MOST_FORMS = 4
_LOCAL_DAY = re.compile(r"[0-3]\d([-/.])[0-3]\d\1(19|20)\d\d")
_LOCAL = [it.join(order) for it in "/.-" for order in (("%d", "%m", "%Y"), ("%m", "%d", "%Y"))]
_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)


def sort_of(value: Json) -> Sort:
    if not isinstance(value, str):
        return "number"
    if _LOCAL_DAY.fullmatch(value) or (re.search(r"\d[-/:.]\d", value) and date_form([value])):
        return "moment"
    return next((sort for sort, it in _SORTS.items() if it.fullmatch(value[:400])), "words")


def moment_form(values: Sequence[Json]) -> str:
    """Nothing where 01/02/2025 could be either of two days."""
    fitting = [it for it in _LOCAL if all(moments.instant(day, it, _ANY_TIME) for day in values)]
    return date_form(tuple(values)) or (fitting[0] if len(fitting) == 1 else "")


def forms_of(values: Sequence[Json], privacy: Privacy) -> list[str]:
    """The commonest shapes. Letters stay only as known words, or as a prefix that ids share."""
    groups: dict[tuple[str, ...], list[list[str]]] = defaultdict(list)
    for text in dict.fromkeys(map(str, values)):
        groups[_shape(text, privacy)].append(_runs(text))
    ranked = sorted(groups.items(), key=lambda it: -len(it[1]))
    common = [it for it in ranked if len(it[1]) >= ENOUGH] or ranked[:1]
    return [*dict.fromkeys(_form(sorts, group, privacy) for sorts, group in common[:_MOST_FORMS])]


def form_among(value: str, others: Iterable[str], privacy: Privacy) -> str:
    """The form of one value, with the prefix that others of its shape share."""
    shape = _shape(value, privacy)
    return forms_of([value, *(it for it in others if _shape(it, privacy) == shape)], privacy)[0]


def _runs(text: str) -> list[str]:
    return _RUN.findall(_UUID.sub("\0", text))


def _shape(text: str, privacy: Privacy) -> tuple[str, ...]:
    return tuple(_sort_of_run(it, privacy) for it in _runs(text))


def _sort_of_run(run: str, privacy: Privacy) -> str:
    """A placeholder's name after `{`, or the text that stays."""
    if not run.isalnum():
        return {"\0": "{uuid", "{": "-", "}": "-", "%": "-"}.get(run, run if run.isascii() else "-")
    if run.isdigit():
        return "{digits"
    if not run.isalpha() or len(run) > 12:
        return "{hex" if re.fullmatch("[0-9a-f]+", run) else "{upper" if run.isupper() else "{alnum"
    if run.isascii() and (privacy.is_all_known(run) or privacy.is_in_a_vocabulary(run)):
        return run
    return "{upper" if run.isupper() else "{Word" if run.istitle() else "{word"


def _form(sorts: Sequence[str], group: Sequence[Sequence[str]], privacy: Privacy) -> str:
    pieces = []
    for index, sort in enumerate(sorts):
        runs = [it[index] for it in group]
        [(length, _)] = Counter(map(len, runs)).most_common(1)
        is_shared = len(runs) >= ENOUGH and len({*runs}) == 1 and length <= _LONGEST_PREFIX
        if not sort.startswith("{"):
            pieces.append(sort)
        elif (
            not index
            and is_shared
            and WORD.fullmatch(runs[0])
            and not privacy.is_part_of_a_name(runs[0])
        ):
            pieces.append(runs[0])
        elif sort == "{upper" and not all(it.isalpha() for it in runs):
            [(mixed, _)] = Counter(map(_letters_and_digits, runs)).most_common(1)
            pieces.append(mixed)
        else:
            length = max(length, _FEWEST_DIGITS) if sorts == ("{digits",) else min(length, 999)
            pieces.append("{uuid}" if sort == "{uuid" else f"{sort}:{length}}}")
    return "".join(pieces)


def _letters_and_digits(run: str) -> str:
    pieces = re.findall(r"\d+|\D+", run)
    return "".join(f"{{{'digits' if it.isdigit() else 'upper'}:{len(it)}}}" for it in pieces)
