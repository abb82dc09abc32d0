"""Fills in a form that a description spells out, such as `teams/{team}/boards/{board}`."""

import re
from collections.abc import Iterator

from agent_seer.arguments import shapes
from agent_seer.arguments.lexicon import Clues, Lexicon

_WITHIN = 200
_VARIANTS = 3
_FORM = r"""[`'"]?((?:[a-z]+://)?[\w{<][\w{}<>.-]*(?:[/:@#][\w{}<>.-]*[\w}>])+)[`'"]?"""
_ANNOUNCED = rf"\b[Ff]orm(?:at)?(?:ted)?(?: of| as| is)?:? {_FORM}|\bin (?:the )?{_FORM} form"
_MARKED = re.compile(r"[{<]([\w-]+)[}>]")
# Unmarked, each word stands for a value. A scheme doesn't, and capitals are the parts of a date.
_PLAIN = re.compile(r"\b([a-z][a-z_-]+)\b(?!://)")
_NO_FORM = re.compile(r"\d|[A-Z]{2}|\b(?:yy|mm|hh)|^http")


def filled(description: str, lexicon: Lexicon) -> Iterator[str]:
    opening = description[:_WITHIN]
    found = re.search(_ANNOUNCED, opening) if "orm" in opening else None
    form = (found[1] or found[2]) if found else ""
    blank = _MARKED if _MARKED.search(form) else _PLAIN
    if not form or (blank is _PLAIN and _NO_FORM.search(form)):
        return
    pools = {name: _values_of(name, lexicon) for name in blank.findall(form)}
    for number in range(_VARIANTS) if pools and all(pools.values()) else ():
        pieces = blank.split(form)
        pieces[1::2] = [pools[name][number % len(pools[name])] for name in pieces[1::2]]
        yield shapes.expand("".join(pieces), f"{form}{number}")


def _values_of(name: str, lexicon: Lexicon) -> list[str]:
    concept = lexicon.concept_of(Clues(name, json_type="string")) or lexicon.get("slug")
    if concept.env or concept.days:
        return []
    pool = concept.pool("en")[: 1 if concept.role == "id" else None]
    return [str(it).lower().replace(" ", "-") if " " in str(it) else str(it) for it in pool]
