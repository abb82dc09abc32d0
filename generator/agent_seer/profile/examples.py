"""The values that a schema or its description shows."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from agent_seer.jsondata import Json, canonical
from agent_seer.profile.lexicon import Lexicon
from agent_seer.schema import Node
from agent_seer.schema.scalars import retyped

_QUOTED = r"""(?:"([^"\n]+)"|'([^'\n]+)'|`([^`\n]+)`|[“「‘]([^”」’\n]+)[”」’])"""
_BARE = r"([A-Za-z\d#@+/~-](?:[\w@#+/:~-]|\.(?=\w))*|[\u4e00-\u9fff]{2,8}?(?=等|[、，。）)]|$))"
_LEAD = re.compile(r"[\s,:：，(（]*")
_ITEM = re.compile(rf"{_QUOTED}|{_BARE}", re.ASCII)
_QUOTED_RUN = re.compile(
    rf"(?<![\w=]){_QUOTED}(?: ?\([^()]*\))?(?:,? or |[,，、或] ?){_QUOTED}", re.ASCII
)
_SAMPLE = re.compile(
    r"""[{(,]\s*(?:["'](\w+)["'] ?:|(\w+) ?=) ?(?:"([^"\n]+)"|'([^'\n]+)'|(-?[\d.]+))"""
)
_GLOSS = re.compile(r" ?[(（][^()（）]*[)）]| for [\w ]+?(?=,| or |[.)]|$)")
_JOINT = re.compile(r",? (?:or|and) |\s*[,，、或]\s*")
_END = re.compile(r"\s*(?:[.;,)\]）。，；、\n]|等|$|or |and |for |[(（])")
_DIGITS = re.compile(r"\b(\d{1,2})[- ]digits?\b|(\d{1,2}) ?位(?:数字|代码|股票|编码)", re.ASCII)
#: No one types a longer one.
_LONGEST = 120
_DAY = r"(?:19|20)\d\d-[01]\d-[0-3]\d"
_FORMS = {
    _DAY: "date",
    rf"{_DAY}T\d\d:\d\d:\d\d": "%Y-%m-%dT%H:%M:%S",
    rf"{_DAY}T\d\d:\d\d.*": "date-time",
    rf"{_DAY} \d\d:\d\d:\d\d": "%Y-%m-%d %H:%M:%S",
    rf"{_DAY} \d\d:\d\d": "%Y-%m-%d %H:%M",
    r"20\d\d-[01]\d": "%Y-%m",
    r"20\d\d/[01]\d/[0-3]\d": "%Y/%m/%d",
    r"20\d\d[01]\d[0-3]\d": "%Y%m%d",
}


def usable(values: Iterable[Json], node: Node) -> tuple[Json, ...]:
    """Those that the schema accepts, as its type. An empty value shows nothing."""
    if "x-separator" in node.keywords:  # One item of a list in text is a value too.
        values = (part.strip() for it in values for part in str(it).split(","))
    typed = (retyped(it, [node.type or ""]) for it in values if len(str(it)) <= _LONGEST)
    kept = (it for it in typed if it not in (None, "", [], {}, "string") and node.accepts(it))
    return tuple({canonical(it): it for it in kept}.values())


def in_prose(description: str, node: Node, lexicon: Lexicon) -> tuple[Json, ...]:
    """What follows "e.g." and the like; or else a number of as many digits as it says."""
    starts = (it.end() for it in lexicon.cues["examples"].finditer(description))
    found = usable((it for start in starts for it in _examples(description, start, node)), node)
    if not found and (run := _QUOTED_RUN.search(description.partition("\n")[0])):
        found = usable(_listed(description, run.start(), node), node)
    if not found and (digits := _DIGITS.search(description)):
        found = usable([("6048213975" * 10)[: int(digits[1] or digits[2])]], node)
    return found


def samples_in(text: str) -> dict[str, list[str]]:
    """What sample calls and results give each name, as in `{"size": 10}` or `resize(size=10)`."""
    found: dict[str, list[str]] = defaultdict(list)
    for key, keyword, *values in _SAMPLE.findall(text):
        found[key or keyword] += [it for it in values if it and "..." not in it]
    return found


def _examples(text: str, start: int, node: Node) -> list[Json]:
    """One plain word without quotes is as often a sort of value as a value."""
    values = list(_listed(text, start, node))
    is_word = len(values) == 1 and str(values[0]).isalpha() and not str(values[0]).isupper()
    return [] if is_word and not re.search(_QUOTED, text[start:]) else values


def _listed(text: str, start: int, node: Node) -> Iterator[Json]:
    at = _LEAD.match(text, start).end()  # type: ignore[union-attr]
    opened = at + (text[at : at + 1] == "`")
    if text[opened : opened + 1] in ("[", "{"):
        with suppress(ValueError, RecursionError):
            value = json.JSONDecoder().raw_decode(text[opened:].replace("'", '"'))[0]
            is_items = isinstance(value, list) and node.type != "array"
            yield from value if is_items else [value]
        return
    while (item := _ITEM.match(text, at)) and item[0] != "etc":
        # An unquoted word is a value only if it is a whole item of the list.
        if item.lastindex == _ITEM.groups and not _END.match(text, item.end()):
            return
        if "..." not in (value := item[item.lastindex or 0]):
            yield value
        gloss = _GLOSS.match(text, item.end())
        if not (joint := _JOINT.match(text, gloss.end() if gloss else item.end())):
            return
        at = joint.end()
        if item.lastindex != _ITEM.groups and text[at : at + 1].isalnum():
            return


def date_form(examples: Iterable[Json]) -> str:
    """As `Parameter.form` names it; nothing if no example is a date."""
    texts = [it for it in examples if isinstance(it, str) and it[:2].isdecimal()]
    return next((form for it in texts for p, form in _FORMS.items() if re.fullmatch(p, it)), "")
