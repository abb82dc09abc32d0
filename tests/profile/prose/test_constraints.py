from dataclasses import replace

import pytest

from agent_seer.config.rules import load_rules
from agent_seer.errors import SeerError
from agent_seer.profile.prose import constrain
from agent_seer.schema import Node
from made import FLAG, TEXT, tool

RULES = load_rules()


def constrained(made, rules=RULES):
    return constrain({made.name: made}, rules)[made.name]


def said(description, base=TEXT):
    return {**base, "description": description}


def added(kind, description, name="p", **own):
    schema = {"type": kind, "description": description, **own}
    found = constrained(tool(**{name: schema})).parameters["properties"][name]
    return {key: value for key, value in found.items() if schema.get(key) != value}


@pytest.mark.parametrize(
    ("kind", "description", "keywords"),
    [
        (
            "integer",
            "Rating, from 1 to 5. Defaults to 3.",
            {"minimum": 1, "maximum": 5, "default": 3},
        ),
        ("number", "Temperature between 0 and 1.5.", {"minimum": 0, "maximum": 1.5}),
        ("integer", "Page size (max 1,000)", {"maximum": 1000}),
        ("number", "Amount. Must be greater than 0.", {"exclusiveMinimum": 0}),
        (
            "integer",
            "每页条数，取值范围：1-50，默认20",
            {"minimum": 1, "maximum": 50, "default": 20},
        ),
        ("string", "Handle, 3-20 characters.", {"minLength": 3, "maxLength": 20}),
        ("string", "备注，不超过50个字", {"maxLength": 50}),
        ("array", "Tags. At most 5 items.", {"maxItems": 5}),
        ("string", "Cabin. Options are: economy, business.", {"enum": ["economy", "business"]}),
        ("string", "[Enum]: Oslo, New York", {"enum": ["Oslo", "New York"]}),
        ("string", "Must be one of 'a b', 'c' or 'd'. Be careful.", {"enum": ["a b", "c", "d"]}),
        ("string", "Valid values:\n- `low` - slow\n- `high` - fast", {"enum": ["low", "high"]}),
        ("string", "温度单位，可选值：摄氏度、华氏度", {"enum": ["摄氏度", "华氏度"]}),
        ("string", "Birthday as DD/MM/YYYY", {"x-date-format": "%d/%m/%Y"}),
        ("string", "First day (YYYY-MM-DD)", {"format": "date"}),
        ("string", "提醒时间，ISO 格式", {"format": "date-time"}),
        ("string", "Comma-separated list of labels", {"x-separator": ","}),
    ],
)
def test_a_stated_constraint_becomes_a_keyword(kind, description, keywords):
    assert added(kind, description) == keywords


@pytest.mark.parametrize(
    ("kind", "description"),
    [
        ("integer", "Hours that the poll is open, up to 32 days."),
        ("integer", "Maximum number of users to return"),
        ("integer", "A score, e.g. between 1 and 5."),
        ("integer", "Max 100 for teams, and max 10 for users."),
        ("integer", "Page size (max 100). For guests, max 10."),
        ("integer", "Offset. Maximum offset: 100.000."),
        ("string", "Repository (owner/repo)"),
        ("string", "Options: red, green, etc."),
        ("string", "Options are: a path to a file, or nothing at all."),
        ("string", "Country, as an ISO 3166 code"),
        ("string", "An ISO 8601 duration"),
        ("string", "Defaults to the current branch"),
        ("integer", "Most items; 0 = unlimited, -1 = default"),
        ("integer", "Zoom. Typically between 1 and 20."),
        ("integer", "Fiscal year, 2023-2024"),
        ("string", "Supported values: en, fr and more"),
        ("string", "Name, as in report-YYYY-MM-DD.csv"),
        ("string", "地点类型，比如加油站、餐厅等"),
    ],
)
def test_words_that_only_look_like_a_constraint_add_nothing(kind, description):
    assert added(kind, description) == {}


def test_the_schema_outweighs_the_words():
    assert added("integer", "From 1 to 10.", maximum=20) == {"minimum": 1}
    assert added("integer", "From 1 to 10.", default=0) == {}


def test_a_slash_lists_choices_only_for_a_name_that_takes_them():
    assert added("string", "The side (Buy/Sell).", "order_type") == {"enum": ["Buy", "Sell"]}


@pytest.mark.parametrize(
    ("name", "description", "keywords"),
    [
        ("content_type", "Content type (application/json)", {}),
        ("sort", "Sort field ('indexed' only)", {}),
        ("unit", "Speed unit (km/h)", {}),
        ("role", "The role (name or ARN)", {}),
        ("file_path", "The file. Supported types: PDF, DOCX", {}),
        ("query", "Supports created: YYYY-MM-DD", {}),
        ("type", "Resource type (pods, services)", {"examples": ["pods", "services"]}),
    ],
)
def test_parts_forms_and_examples_of_a_value_are_no_choices(name, description, keywords):
    assert added("string", description, name) == keywords


def test_coded_choices_keep_their_meanings():
    options = added("string", "类型,1代表驾车，0代表直线")["oneOf"]
    assert options == [{"const": "1", "title": "驾车"}, {"const": "0", "title": "直线"}]


def test_a_confirmation_is_required_and_true_with_its_evidence():
    made = tool(sure=said("Must be true to confirm the deletion", {**FLAG, "default": False}))
    found = constrained(made)
    assert [found.inputs.accepts(it) for it in ({}, {"sure": False}, {"sure": True})] == [0, 0, 1]
    assert {(it.at, it.keyword) for it in found.inferred} == {
        ("/sure", "const"),
        ("/sure", "required"),
    }
    assert "const" not in made.parameters["properties"]["sure"]


def accepted(found):
    calls = {"": {}, "a": {"a": "x"}, "b": {"b": "x"}, "ab": {"a": "x", "b": "x"}}
    assert all(len(found.inputs.errors(call)) <= 1 for call in calls.values())
    return {name for name, call in calls.items() if found.inputs.accepts(call)}


@pytest.mark.parametrize(
    ("description", "valid"),
    [
        ("Provide either a or b, not both.", {"a", "b"}),
        ("Mutually exclusive with `b`.", {"", "a", "b"}),
        ("Required unless b is provided.", {"a", "b", "ab"}),
        ("Requires b.", {"", "b", "ab"}),
        ("与b二选一", {"a", "b"}),
        ("Mutually exclusive with c.", {"", "a", "b", "ab"}),
        ("Requires b permissions.", {"", "a", "b", "ab"}),
    ],
)
def test_a_relation_binds_only_if_it_is_stated_of_real_parameters(description, valid):
    assert accepted(constrained(tool(a=said(description), b=TEXT))) == valid


def test_advice_and_orderings_are_kept_where_validators_ignore_them():
    number = {"type": "integer"}
    found = constrained(tool(head=number, tail=number, end=said("Must be >= head.", number)))
    assert found.parameters["x-sensible"] == [{"not": {"required": ["head", "tail"]}}]
    assert found.parameters["x-ordered"] == [["head", "end"]]


def test_each_mode_gets_its_own_parameters_from_prose_or_from_sense():
    method = said("Options are:\n- 'create' - makes one\n- 'update' - edits\n- 'delete' - drops")
    made = tool(
        "note_write",
        ["method"],
        method=method,
        note_id=TEXT,
        title=TEXT,
        reason=said("Required for 'delete'."),
        pinned=said("Only used for 'update'.", FLAG),
    )
    found = constrained(made)
    assert [(m.value, m.description, m.allowed[1:], m.required[1:]) for m in found.modes] == [
        ("create", "makes one", ("title",), ("title",)),
        ("update", "edits", ("note_id", "title", "pinned"), ("note_id",)),
        ("delete", "drops", ("note_id", "title", "reason"), ("note_id", "reason")),
    ]
    assert not found.inputs.accepts({"method": "delete"})
    assert not found.inputs.accepts({"method": "create", "pinned": True})
    assert found.inputs.accepts({"method": "update"})  # a guess binds no one


@pytest.mark.parametrize("values", [["GET", "POST", "DELETE"], ["card", "cash"]])
def test_a_method_that_is_no_thing_to_do_is_no_switch(values):
    assert constrained(tool(required=["method"], method={"enum": values})).modes == ()


def rules_for(tmp_path, entry):
    (tmp_path / "mine.yaml").write_text(f"tools:\n  t:\n    {entry}\n")
    return load_rules([tmp_path / "mine.yaml"])


@pytest.mark.parametrize(
    ("rule", "valid"),
    [
        ("exactly_one_of: [a, b]", {"a", "b"}),
        ("at_least_one_of: [a, b]", {"a", "b", "ab"}),
        ("excludes: [a, b]", {"", "a", "b"}),
        ("requires: {a: b}", {"", "b", "ab"}),
        ("only_when: {a: {b: y}}", {"", "b"}),
        ("required_when: {a: {b: [x, y]}}", {"", "a", "ab"}),
    ],
)
def test_a_users_constraint_binds_and_is_marked_as_a_rule(tmp_path, rule, valid):
    found = constrained(tool(a=TEXT, b=TEXT), rules_for(tmp_path, f"constraints: [{{{rule}}}]"))
    assert accepted(found) == valid
    assert {it.by_rule for it in found.inferred} == {True}


def test_a_rule_corrects_or_silences_the_prose(tmp_path):
    made = tool(n=said("From 1 to 5.", {"type": "integer"}))
    corrected = constrained(made, rules_for(tmp_path, "parameters: {n: {schema: {maximum: 9}}}"))
    assert corrected.inputs.accepts({"n": 9})
    assert [(it.keyword, it.by_rule) for it in corrected.inferred] == [
        ("minimum", 0),
        ("maximum", 1),
    ]
    assert not constrained(
        made, rules_for(tmp_path, "parameters: {n: {ignore_prose: true}}")
    ).inferred


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("constraints: [{excludes: [start, ends]}]", "mine.yaml:3.*Did you mean 'end'"),
        ("constraints: [{only_when: {start: {end: 4}}}]", "mine.yaml:3.*never 4"),
        ("parameters: {end: {schema: {maxLength: long}}}", "mine.yaml:3.*must be a whole number"),
    ],
)
def test_a_wrong_rule_is_named_by_file_and_line(tmp_path, entry, message):
    with pytest.raises(SeerError, match=message):
        constrained(tool(start=TEXT, end=TEXT), rules_for(tmp_path, entry))


def test_an_option_of_one_choice_goes_with_that_choice():
    days = said("How long it sleeps when status is 'snoozed'.")
    found = constrained(tool(status={"enum": ["open", "snoozed"]}, days=days))
    [advice] = found.parameters["x-sensible"]
    assert advice["if"] == {"required": ["days"]}
    assert advice["then"]["properties"] == {"status": {"const": "snoozed"}}


def test_a_list_of_parameters_is_no_list_of_choices():
    text = "One of the following: `team_id`, `user_id`."
    found = constrained(tool(team_id=said(text), user_id=TEXT)).parameters["properties"]
    assert found["team_id"] == said(text)


@pytest.mark.parametrize(
    ("text", "required"),
    [
        ("The amount (Required)", ["p"]),
        ("Required by some banks", []),
    ],
)
def test_a_parameter_that_is_said_to_be_required_is(text, required):
    assert constrained(tool(p=said(text))).parameters["required"] == required


def test_a_date_format_is_no_date():
    assert added("string", "As YYYY-MM-DD", name="date_format") == {}


@pytest.mark.parametrize(
    ("text", "sensible", "senseless"),
    [
        ("Required if `end_year` given", ["p end_year", ""], ["p", "end_year"]),
        ("If left blank, the End Year must be provided", ["p", "end_year"], [""]),
        ("Required if end_year is not empty", ["p end_year", ""], ["end_year"]),
        ("Required by some banks", ["", "p", "end_year"], []),
    ],
)
def test_a_need_in_other_words_shapes_requests_but_binds_no_call(text, sensible, senseless):
    made = constrained(tool(p=said(text), end_year=TEXT))
    kept_to = Node({"allOf": [{}, *made.parameters.get("x-sensible", ())]})
    calls = {names: dict.fromkeys(names.split(), "x") for names in (*sensible, *senseless)}
    assert [names for names, call in calls.items() if kept_to.accepts(call)] == sensible
    assert all(map(made.inputs.accepts, calls.values()))


@pytest.mark.parametrize("text", ["Sort (1: Login, 2: Card)", "Login = 1, Card = 2"])
def test_declared_codes_get_the_names_that_their_description_gives(text):
    found = constrained(tool(p={"type": "integer", "enum": [1, 2], "description": text}))
    assert [found.inputs.properties["p"].title_of(it) for it in (1, 2)] == ["Login", "Card"]


def modes_of(name, actions, description="", **properties):
    action = {"type": "string", "enum": actions.split(), "description": description}
    made = replace(tool(required=["action"], action=action, **properties), name=name)
    return {it.value: ({*it.allowed[1:]}, {*it.required[1:]}) for it in constrained(made).modes}


def test_the_id_of_a_part_is_for_the_modes_named_after_that_part():
    found = modes_of("manage_ticket", "create get delete_comment", id=TEXT, comment_id=TEXT)
    required = {mode: names for mode, (_, names) in found.items()}
    assert required == {"create": set(), "get": {"id"}, "delete_comment": {"id", "comment_id"}}


def test_a_modes_own_description_says_what_it_takes():
    described = "- start: Starts one. Requires image\n- stop: Stops it. Optional: grace"
    found = modes_of("box", "start stop", described, image=TEXT, grace=TEXT)
    assert found == {"start": ({"image"}, {"image"}), "stop": ({"grace"}, set())}


@pytest.mark.parametrize("wordless", ["", "*"])
def test_a_mode_without_words_takes_no_paging(wordless):
    action = {**TEXT, "enum": ["create", "list", wordless]}
    made = tool(action=action, limit={"type": "integer"})
    made = replace(made, parameters={**made.parameters, "required": ["action"]})
    assert [it.value for it in constrained(made).modes if "limit" in it.allowed] == ["list"]
