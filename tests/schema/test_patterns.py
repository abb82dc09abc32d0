import random
import re

import pytest

from agent_seer.schema import Node
from agent_seer.schema.patterns import matches, pattern_fault


@pytest.mark.parametrize(
    ("pattern", "yes", "no"),
    [
        ("^a$", "a", "a\n"),
        (r"^\d$", "7", "٧"),
        (r"^\w\b", "aé", "é"),
        (r"^\p{L}+$", "天é", "1"),
        (r"^[^\D]\s$", "1\ufeff", "a "),
        (r"^[\w-.]+$", "a-.", "a+"),
        ("^[[a&&]$", "&", "b"),
        ("^[^].$", "\na", "\n\r"),
        (r"^\cC\u{1F600}\ud83d\ude00\x41$", "\x03😀😀A", "C"),
        (r"^(?<q>.)x\k<q>\1$", "axaa", "axab"),
        ("(?i)^ab{,2}$", "AB{,2}", "ab"),
        (r"^(?=.*\d)(?!.*\s)([a-z]+\d*)+(?<!0)$", "ab1", "ab10"),
    ],
)
def test_patterns_mean_what_ecma_262_says(pattern, yes, no):
    assert (matches(pattern, yes), matches(pattern, no)) == (True, False)


@pytest.mark.parametrize(
    "pattern", ["^(a+)+$", "^(a|aa)*$", r"^(\w+\s?)*$", "^(.*a){20}$", "a*a*a*a*a*$"]
)
def test_a_pattern_that_backtracks_for_ever_is_decided(pattern):
    assert matches(pattern, "a" * 2000)
    assert not matches(f"^{pattern}", "a" * 2000 + "!")


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("(a", "isn't closed"),
        ("*.py", "nothing to repeat"),
        ("[z-a]", "no regular expression"),
        (r"\p{Nonsense}", "no regular expression"),
        (r"^(a+)+\1$", "may never finish"),
        ("((a{999}){999}){999}", "repeats to more than"),
        ("(" * 8 + "a" + ")*" * 8, "nests repeats"),
    ],
)
def test_a_pattern_that_cannot_be_used_has_a_reason(pattern, reason):
    assert reason in pattern_fault(pattern)


def random_pattern(draw, depth):
    def term():
        roll = draw.random()
        if roll < 0.12:
            return draw.choice(["^", "$", r"\b", "(?<=a)", "(?<!b)"])
        if roll < 0.2 and depth:
            return f"(?{draw.choice('=!')}{random_pattern(draw, depth - 1)})"
        is_group = roll < 0.5 and depth
        atom = (
            f"({random_pattern(draw, depth - 1)})"
            if is_group
            else draw.choice(["a", "b", ".", "[a-]"])
        )
        return atom + draw.choice(["", "", "*", "+", "?", "{2}", "{1,3}", "+?"])

    return "|".join(
        "".join(term() for _ in range(draw.randint(1, 3))) for _ in range(draw.randint(1, 2))
    )


def test_matching_agrees_with_a_backtracking_engine():
    draw = random.Random(0)
    for _ in range(300):
        pattern = f"^(?:{random_pattern(draw, 2)})$"
        for _ in range(10):
            text = "".join(draw.choices("ab-", k=draw.randint(0, 5)))
            assert matches(pattern, text) == bool(re.search(pattern, text)), (pattern, text)


@pytest.mark.parametrize("closing", ["additionalProperties", "unevaluatedProperties"])
def test_names_of_properties_are_matched_the_same_way(closing):
    node = Node({"patternProperties": {r"^\p{L}+$": {"type": "integer"}}, closing: False})
    assert [node.accepts(it) for it in ({"é": 1}, {"é": ""}, {"é\n": 1})] == [True, False, False]
