"""From a spec to a profile's facts, each with its basis."""

import pytest

from agent_seer import SeerError
from agent_seer.config.rules import load_rules
from agent_seer.jsondata import leaves
from agent_seer.profile.reading import read_profiles
from sketches import (
    RULES,
    TEXT,
    WHOLE,
    many,
    operation,
    profile_of,
    profiles_of,
    record,
    said,
    tool,
)


def parameter(name, schema=TEXT, of="create_loom"):
    return profile_of(tool(of, name, schemas={name: schema})).parameter(f"/{name}")


@pytest.mark.parametrize(
    ("sketch", "effect", "basis"),
    [
        (tool("frob", annotations={"readOnlyHint": True}), "read", "stated"),
        (operation("frob", "DELETE /looms/{id}"), "destructive", "stated"),
        (tool("list_looms"), "read", "inferred"),
        (tool("frob", "", "Delete a loom."), "destructive", "inferred"),
        (tool("frob"), "write", "guessed"),
    ],
)
def test_an_effect_has_the_basis_of_its_evidence(sketch, effect, basis):
    assert profile_of(sketch).effect[:2] == (effect, basis)


@pytest.mark.parametrize(
    ("name", "schema", "origin", "basis"),
    [
        ("weave", {"enum": ["twill", "satin"]}, "schema", "stated"),
        ("weave", {**TEXT, "examples": ["twill"]}, "examples", "stated"),
        ("weave", said("Such as 'twill'."), "examples", "inferred"),
        ("weave", {**TEXT, "default": "twill"}, "default", "inferred"),
        ("weave", TEXT, "kind", "guessed"),
        ("weave", {"type": "object"}, "kind", "guessed"),
        ("weave", {"type": ["array", "integer"], "examples": [5]}, "examples", "stated"),
        ("weave", {"type": ["array", "object"], "examples": [{"a": 1}]}, "examples", "guessed"),
        ("tension", {**WHOLE, "minimum": 1, "maximum": 9}, "range", "stated"),
        ("tension", {**WHOLE, "minimum": 0, "maximum": 2**31 - 1}, "kind", "guessed"),
        ("bay_code", {**TEXT, "pattern": "^Q[0-9]$"}, "pattern", "stated"),
        ("spun", {**TEXT, "format": "date"}, "clock", "stated"),
        ("due_date", TEXT, "clock", "inferred"),
        ("start_time", TEXT, "clock", "guessed"),
        ("contact", {**TEXT, "format": "email"}, "kind", "stated"),
        ("city", TEXT, "kind", "inferred"),
        ("query", said("What to run."), "kind", "guessed"),
        ("city", said("In the depot's own format."), "kind", "guessed"),
    ],
)
def test_values_have_an_origin_and_its_basis(name, schema, origin, basis):
    assert parameter(name, schema).origin[:2] == (origin, basis)


def test_a_fact_names_its_rule_and_the_words_that_it_rests_on():
    assert "'city'" in parameter("home_city").origin.rule
    unread = parameter("city", said("Where it stands. In the depot's own format."))
    assert unread.origin.words == "In the depot's own format"


@pytest.mark.parametrize(
    ("name", "of", "kind"),
    [
        ("tripStartDate", "book_trip", "coming day"),
        ("name", "create_customer", "person"),
        ("name", "create_customer_project", "name"),
        ("path", "read_file", "file"),
    ],
)
def test_a_concept_goes_by_a_names_ending_its_owner_and_its_domain(name, of, kind):
    assert parameter(name, of=of).kind.name == kind


def test_concepts_refer_only_to_concepts_and_domains_that_exist():
    entries = RULES.section("values")
    for name, entry in entries.items():
        assert entry.get("like", name) in entries, name
        domains = {*entry.get("domains", ()), *entry.get("outside", ())}
        assert domains <= RULES.section("domains").keys(), name


@pytest.mark.parametrize(
    ("description", "values"),
    [
        ("The weave, e.g. 'twill' or 'satin'.", ("twill", "satin")),
        ("A weave, such as twill, satin", ("twill", "satin")),
        ("A weave, e.g. 'twill' (see `loom`).", ("twill",)),
        ("A code (e.g. OSL for Oslo, LIM for Lima)", ("OSL", "LIM")),
        ("楼区，如东区、西区", ("东区", "西区")),
        ("A weave, such as the ones in the catalogue", ()),
    ],
)
def test_examples_are_read_from_a_description(description, values):
    assert parameter("weave", said(description)).values == values


def test_examples_come_from_a_sample_call_and_from_a_namesake_in_another_tool():
    sampled = tool("tune_loom", "weave", 'Tune the loom. Example: {"weave": "twill"}')
    assert profile_of(sampled).parameter("/weave").values == ("twill",)
    told = tool("spin", "yarn_grade", schemas={"yarn_grade": said("Such as 'worsted'.")})
    borrowed = profile_of(tool("weave", "yarn_grade"), told).parameter("/yarn_grade")
    assert (borrowed.values, borrowed.origin.basis) == (("worsted",), "inferred")


@pytest.mark.parametrize(
    ("description", "low", "high"),
    [
        ("How wild it is, from 0.0 to 1.0.", 0, 1),
        ("A value between 0 and 1", 0, 1),
        ("Tension (1-10)", 1, 10),
    ],
)
def test_a_range_in_prose_bounds_the_values(description, low, high):
    schemas = {"wobble": said(description, {"type": "number"})}
    profile = profile_of(tool("create_loom", "wobble", schemas=schemas))
    keywords = profile.inputs.at("/wobble").keywords
    assert (keywords["minimum"], keywords["maximum"]) == (low, high)
    assert not profile.parameter("/wobble").guesses


@pytest.mark.parametrize(
    ("name", "label", "basis"),
    [
        ("repoUrl", "repository URL", "inferred"),
        ("price_gte", "minimum price", "inferred"),
        ("zq", "zq", "guessed"),
    ],
)
def test_a_label_is_the_names_words(name, label, basis):
    assert parameter(name).label[:2] == (label, basis)


@pytest.mark.parametrize(
    ("name", "is_held"),
    [("api_key", True), ("X-App-Id", True), ("tenantId", True), ("city", False)],
)
def test_what_an_agent_is_set_up_with_is_held(name, is_held):
    assert parameter(name).is_held == is_held


@pytest.mark.parametrize(
    ("sketch", "phrase", "basis"),
    [
        (tool("close_ticket", "ticket_id", "Closes a ticket."), "close {ticket_id}", "inferred"),
        (tool("deleteInvoice", "invoice_id"), "delete {invoice_id}", "inferred"),
        (tool("weigh_crate", "", "[Storage] Weigh a crate."), "weigh a crate", "inferred"),
        (
            tool("cancel_plan", "plan_id", "This tool will cancel a plan."),
            "cancel {plan_id}",
            "inferred",
        ),
        (tool("list_teams", "", "List teams that the user can see."), "list teams", "inferred"),
        (tool("get_candles", "", "历史行情，返回开盘价。"), "查一下 历史行情", "inferred"),
    ],
)
def test_a_phrase_is_a_first_clause_or_the_names_words_with_holes(sketch, phrase, basis):
    fact = profile_of(sketch).phrase
    assert (str(fact.value), fact.basis) == (phrase, basis)


@pytest.mark.parametrize(
    ("description", "language"),
    [
        ("查询指定城市的天气", "zh"),
        ("查询 GitHub 仓库的 issue 列表", "zh"),
        ("List the orders in a state such as 已发货 or 待付款.", "en"),
        ("List orders (订单).", "en"),
        ("注文の一覧を取得します", "en"),
    ],
)
def test_the_language_is_that_of_most_of_the_description(description, language):
    assert profile_of(tool("list_orders", "", description)).language == language


def test_a_rule_states_a_fact_and_nothing_overrules_it(study):
    rules = """
    tools:
      delete_loom:
        effect: read
        parameters:
          email: {values: [none], label: mailbox, role: title, env: true}
          zq: {kind: city}
    """
    profile = study(tool("delete_loom", "email zq"), rules=rules)[0]["delete_loom"]
    email, place = profile.parameter("/email"), profile.parameter("/zq")
    facts = (profile.effect, email.origin, email.label, email.role, place.origin)
    assert [it.value for it in facts] == ["read", "rule", "mailbox", "title", "kind"]
    assert {it.basis for it in facts} == {"stated"}
    assert (email.values, email.is_held, place.kind.name) == (("none",), True, "city")


def test_an_unknown_kind_is_told_with_its_line_and_the_nearest_concept(study):
    rules = "tools:\n  get_loom:\n    parameters:\n      zq: {kind: citty}"
    with pytest.raises(SeerError, match=r"rules\.yaml:4: .*Did you mean 'city'"):
        study(tool("get_loom", "zq"), rules=rules)


def test_no_description_is_handed_on_in_a_profiles_inputs():
    told = said("PROSE")
    schemas = {
        "description": told,
        "lines": said("PROSE", many(record(sku=told))),
        "to": {"anyOf": [told, {"type": "object", "additionalProperties": told}]},
        "pair": {"type": "array", "prefixItems": [told]},
        "node": {"$ref": "#/$defs/Node"},
        "action": said("PROSE", {"enum": ["list", "create"]}),
    }
    made = tool("manage_orders", " ".join(schemas), "PROSE", schemas=schemas)
    made.parameters["$defs"] = {"Node": said("PROSE", record(next={"$ref": "#/$defs/Node"}))}
    made.parameters["allOf"] = [{"if": {"required": ["to"]}, "then": said("PROSE", {})}]
    profile = profile_of(made)
    assert profile.modes
    for way in (profile, *profile.modes):
        assert "description" in way.inputs.properties
        assert [at for at, value in leaves(way.inputs.schema) if value == "PROSE"] == []


def test_a_schema_that_refers_to_itself_at_every_turn_is_read_to_a_limit():
    fields = {f"part_{it}": {"$ref": "#/$defs/Part"} for it in "abcdefghij"}
    made = tool("create_part", "part", schemas={"part": {"$ref": "#/$defs/Part"}})
    made.parameters["$defs"] = {"Part": record(**fields)}
    profile = read_profiles({made.name: made}, RULES)[made.name]
    assert 10 < len(profile.parameters) < 1000
    assert profile.parameter("/part" + "/part_j" * 9).origin.is_guess


def test_a_response_may_have_a_template_under_a_key_with_a_slash(tmp_path):
    file = tmp_path / "rules.yaml"
    file.write_text("tools: {get_speed: {response: {km/h: '{{ arguments.n }}'}}}", encoding="utf-8")
    sketch = tool("get_speed", "n", returns=record(**{"km/h": WHOLE}))
    [profile] = profiles_of(sketch, rules=load_rules([file])).values()
    assert profile.behaviour.responses == ({"km/h": "{{ arguments.n }}"},)
