from itertools import product

import pytest

from agent_seer.schema import Node
from agent_seer.schema.patterns import matches

TEXTS = ["".join(it) for size in range(4) for it in product("0a-Zé٣\n", repeat=size)]


@pytest.mark.parametrize(
    "pattern",
    [
        "^(0|[1-9][0-9]*)$",
        "^[a-zA-Z_-]{1,2}$",
        "a-|Z$",
        "^(a|aa)+$",
        "^[a-Z]$",
        "a*+",
        r"^\d\w$",
        "^.$",
        '^"?[^a]',
    ],
)
def test_a_pattern_has_one_meaning_whichever_engine_matches_it(pattern):
    node = Node({"pattern": pattern})
    assert [*filter(node.accepts, TEXTS)] == [text for text in TEXTS if matches(pattern, text)]


def test_a_plain_pattern_that_would_backtrack_for_ever_is_answered():
    assert not Node({"pattern": "^(a+)+$"}).accepts("a" * 200 + "b")


def test_equal_references_in_two_schemas_keep_their_own_targets():
    def field(kind):
        listed = {"type": "array", "items": {"$ref": "#/$defs/id"}}
        root = Node({"properties": {"ids": listed}, "$defs": {"id": {"type": kind}}})
        return root.properties["ids"]

    assert [field(kind).accepts([1]) for kind in ("integer", "string")] == [True, False]
    assert [field(kind).items.accepts(1) for kind in ("integer", "string")] == [True, False]
