"""Which part of a list a call is given.

A request for page 30 doesn't put 290 records into the state: those on its page say how many stand
before them, and these are made up only if someone looks.
"""

from typing import NamedTuple

from agent_seer.jsondata import Json, find
from agent_seer.world.drawing import Drawer
from agent_seer.world.invocation import Invocation
from agent_seer.world.records import AFTER, Record

_USUAL_SIZE = 10


class Page(NamedTuple):
    rows: list[Record]
    total: int
    start: int
    size: int
    #: Its number, as the tool counts.
    number: int
    #: The cursor of the next page, if there is one and the tool takes it.
    cursor: Json = None

    @property
    def has_more(self) -> bool:
        return bool(self.rows) and self.start + len(self.rows) < self.total


class Paging:
    def __init__(self, call: Invocation, drawer: Drawer) -> None:
        self._call, self._drawer = call, drawer
        self._cursors = [at for at, field in call.behaviour.cursors.items() if field]
        page = next(iter(call.of("page")), None)
        keywords = page.node.keywords if page and page.node else {}
        self._first = 0 if keywords.get("default", keywords.get("minimum")) == 0 else 1
        self._number = max(_whole(page.value if page else None) or 0, self._first)
        sizes = (call.value("page size"), call.value("limit"), call.default("page size", "limit"))
        self._size = next((it for it in map(_whole, sizes) if it), None)
        if call.behaviour.places_of("page") or page:
            self._size = self._size or _USUAL_SIZE

    def start(self, rows: list[Record]) -> int:
        """A cursor that no page gave leads past the end."""
        call, total = self._call, _total(rows)
        for at in call.behaviour.cursors:
            for _, cursor in (it for it in find(call.arguments, at) if it[1]):
                issued = (n for n in range(1, min(total, 1000)) if self._cursor(n) == cursor)
                last = (n + 1 for n, it in enumerate(rows) if it.is_named(cursor))
                return next(last, None) or next(issued, total)
        return (_whole(call.value("offset")) or 0) + (self._number - self._first) * (
            self._size or 0
        )

    def gap(self, rows: list[Record]) -> int:
        """How many records have to be made up before this page can be shown."""
        early, after = sum(AFTER not in it for it in rows), _after(rows)
        return max(after - early, 0) if self.start(rows) < after else 0

    def page(self, rows: list[Record]) -> Page:
        start, total, after = self.start(rows), _total(rows), _after(rows)
        early, late = [it for it in rows if AFTER not in it], [it for it in rows if AFTER in it]
        if after and start >= after:
            shown = [*late, *early[after:]][start - after :]
        elif self._cursors and after:
            shown = early[start:after]
        else:
            shown = [*early[:after], *late, *early[after:]][start:]
        shown = shown[: self._size]
        page = Page(shown, total, start, self._size or max(len(shown), _USUAL_SIZE), self._number)
        return page._replace(cursor=self._cursor(start + len(shown)) if page.has_more else None)

    def _cursor(self, start: int) -> Json:
        node = self._call.tool.inputs.at(self._cursors[0]) if self._cursors else None
        return self._drawer.token(node, f"{self._call.tool.name}/{start}") if node else None


def _after(rows: list[Record]) -> int:
    return max((it.get(AFTER) or 0 for it in rows), default=0)


def _total(rows: list[Record]) -> int:
    late = sum(AFTER in it for it in rows)
    return max(len(rows) - late, _after(rows)) + late


def _whole(value: Json) -> int | None:
    is_digits = isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 19
    is_number = type(value) in (int, float) and 0 <= value < 10**18
    return int(value) if is_digits or is_number else None
