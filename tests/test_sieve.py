import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent_seer.sieve import Rewrites, Sieve, needed_words


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"\bExactly one of:? (?P<names>\w+)", ("exactly one of",)),
        (r"^(?:modify|edit)\b| tool$", ("modify", "edit", " tool")),
        (r"(?:the whole )?files?", ("file",)),
        (r"(?!anything else)(?<=the )[]a|b)]+", ("the ",)),
        (r"(?:again){0,2}(?:and)+", ("and",)),
        (r"\u4e00\x41\N{DIGIT ONE}", ("",)),
        (r"已(废弃|弃用)", ("废弃", "弃用")),
        (r"id|\d+", ("",)),
        (r"(?x) spaced out", ("",)),
        (r"(?P<twice>word)(?P=twice)", ("",)),
        ("(" * 5000, ("",)),
    ],
)
def test_a_pattern_needs_only_words_that_every_match_has(pattern, words):
    assert needed_words(pattern) == words


def test_patterns_pass_in_their_order_and_once_each():
    sieve = Sieve(["cat|dog", "bird", r"\d", "a DOG"], re.IGNORECASE)
    assert [*sieve.passed("A dog and a Cat")] == [0, 2, 3]


def test_a_pattern_is_not_compiled_until_it_may_match():
    assert [it.pattern for it in Sieve(["broken(", "fine"]).patterns_for("fine")] == ["fine"]


def test_a_rewrite_sees_what_the_earlier_ones_made_but_not_the_later():
    rewrites = Rewrites([("three", "four"), ("one", "two"), ("two", "three")])
    assert rewrites.apply("one and one") == "three and three"


_PIECES = st.sampled_from(
    [
        "a",
        "is",
        "K",
        "É",
        "ß",
        "中",
        " ",
        "{",
        "}",
        "]",
        ".",
        r"\w",
        r"\b",
        r"\(",
        "[a|)]",
        "^",
        "|",
    ]
)
_PATTERNS = st.recursive(
    _PIECES,
    lambda inner: (
        st.builds("{}{}".format, inner, inner)
        | st.builds(
            "{}{}){}".format,
            st.sampled_from(["(", "(?:", "(?=", "(?!", "(?-i:", "(?>"]),
            inner,
            st.sampled_from(["", "?", "*", "+", "+?", "{0,2}", "{,1}", "{1,}"]),
        )
        | st.builds("{}{}".format, st.sampled_from("ais"), st.sampled_from(["?", "*+", "{0}"]))
    ),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(_PATTERNS, st.lists(st.text("aAisSİıſk\u212aéÉß中 {}](|", max_size=5), min_size=8))
def test_no_pattern_that_matches_is_held_back(pattern, texts):
    sieve = Sieve([pattern], re.IGNORECASE)
    for text in texts:
        assert sieve.passed(text) or not re.search(pattern, text, re.IGNORECASE)
