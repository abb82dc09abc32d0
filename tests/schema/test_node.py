from agent_seer.schema import Node


def test_a_schema_that_is_not_anything_has_no_choices_and_is_no_branch():
    assert Node({"not": {}}).keywords["enum"] == []
    optional = Node({"anyOf": [{"not": {}}, {"type": "string"}]})
    assert (optional.type, optional.branches, optional.nullable) == ("string", (), False)
