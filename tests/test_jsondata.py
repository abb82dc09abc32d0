import json

import pytest

from agent_seer.jsondata import encoder, find, leaves, nests_beyond, scalars, values_at

VALUE = {"a/b": [{"id": 1, "tags": []}, {"id": None}, 7], "*": {"0": ""}, "none": {}}


@pytest.mark.parametrize("pointer", ["", "/a~1b/*/id", "/a~1b/1", "/a~1b/01", "/*/0", "/no/more"])
def test_values_at_gives_the_values_that_find_does(pointer):
    assert values_at(VALUE, pointer) == [value for _, value in find(VALUE, pointer)]


def test_scalars_gives_the_values_that_leaves_does():
    assert scalars(VALUE) == [value for _, value in leaves(VALUE)] == [1, [], None, 7, "", {}]


@pytest.mark.parametrize(
    "value", ["é\n\ud800", 1e16, float("nan"), {"b": [1, None], "a": {}}, {1: ()}]
)
def test_an_encoder_writes_what_the_standard_library_does(value):
    assert encoder(", ", ": ")(value) == json.dumps(value, ensure_ascii=False)


@pytest.mark.parametrize(("value", "depth"), [([], 1), ([1, {"a": []}], 3), (VALUE, 4)])
def test_each_object_and_list_is_one_level(value, depth):
    assert nests_beyond(value, depth - 1)
    assert not nests_beyond(value, depth)
