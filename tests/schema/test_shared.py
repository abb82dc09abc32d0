from agent_seer.schema.shared import shared_node

USER = {"type": "object", "properties": {"id": {"$ref": "#/$defs/id"}}}


def result(name, **definitions):
    return shared_node({"properties": {name: {"$ref": "#/$defs/user"}}, "$defs": definitions})


def test_places_with_the_same_definitions_share_a_node():
    text = {"type": "string"}
    one, other = result("owner", user=USER, id=text), result("author", user=USER, id=text, more={})
    assert one.at("/owner") is other.at("/author")


def test_places_with_other_definitions_of_one_name_are_kept_apart():
    texts, numbers = (result("owner", user={"type": it}) for it in ("string", "integer"))
    assert [it.at("/owner").accepts(7) for it in (texts, numbers)] == [False, True]


def test_a_reference_to_the_top_means_each_schema_itself():
    trees = [shared_node({"properties": {name: {}, "next": {"$ref": "#"}}}) for name in "ab"]
    assert [next(iter(it.at("/next").properties)) for it in trees] == ["a", "b"]


def test_values_that_python_holds_equal_are_told_apart():
    shape = shared_node({"properties": {"flag": {"const": True}, "count": {"const": 1}}})
    assert [shape.at(at).type for at in ("/flag", "/count")] == ["boolean", "integer"]
