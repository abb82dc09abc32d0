from generating import spec, suite_of

DOCSTRING = """Set the fan.

Args:
    speed (int): How fast it turns,
        from 1 to 3.
    room: Where it stands.
"""


def test_a_docstrings_entry_describes_a_parameter_that_has_no_description(tmp_path):
    tool = spec("set_fan", DOCSTRING, speed={"type": "integer"}, room="The room.")
    properties = suite_of(tmp_path, tool).tools["set_fan"].parameters["properties"]
    assert properties["speed"]["description"] == "How fast it turns, from 1 to 3."
    assert properties["speed"]["maximum"] == 3
    assert properties["room"]["description"] == "The room."
