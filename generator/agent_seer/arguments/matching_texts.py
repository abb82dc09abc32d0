"""Draws texts from a pattern without matching them.

Hypothesis's `from_regex` tries each text with `re`, which may never end on `^(a|aa){50,60}$`.
"""

from functools import cache
from itertools import islice

import regex
from hypothesis import strategies as st

from agent_seer.schema.pattern_syntax import Group, Repeat, Term, parse, without_flags

#: Only the simplest text is kept, so the first members of a set are enough.
_MOST_MEMBERS = 128
_FIRST_SURROGATE = 0xD800


def matching_texts(pattern: str) -> st.SearchStrategy[str]:
    """The pattern has no lookaround and no backreference."""
    start = _texts(parse(without_flags(pattern)[0]))
    return start if pattern.endswith("$") else st.tuples(start, st.text()).map("".join)


def _texts(term: Term) -> st.SearchStrategy[str]:
    if isinstance(term, Group):
        return st.one_of([st.tuples(*map(_texts, terms)).map("".join) for terms in term.options])
    if isinstance(term, Repeat):
        return st.lists(_texts(term.term), min_size=term.least, max_size=term.most).map("".join)
    return st.text(_members(term.source), min_size=1, max_size=1) if term.width else st.just("")


@cache
def _members(source: str) -> str:
    found = regex.finditer(source, "".join(map(chr, range(_FIRST_SURROGATE))), regex.V1)
    return "".join(match[0] for match in islice(found, _MOST_MEMBERS))
