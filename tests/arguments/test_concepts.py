import json
import re

import pytest

from agent_seer import SeerError
from agent_seer.arguments.lexicon import Clues, Lexicon
from agent_seer.arguments.slots import Slots
from agent_seer.config.rules import BUILT_IN, load_rules
from agent_seer.files.reading import read_data
from agent_seer.words import Words
from generating import only_call, spec, suite_of

RULES = load_rules()
LEXICON = Lexicon(RULES, Words(RULES))
NUMBER = {"type": "number"}


def concept(name, json_type="string", **clues):
    found = LEXICON.concept_of(Clues(name, json_type=json_type, **clues))
    return found.name if found else ""


def call(tmp_path, tool, about="", /, **properties):
    return only_call(tmp_path, spec(tool, about, " ".join(properties), **properties))[1]


def given(suite, tool, name):
    calls = (call for scenario in suite.scenarios for call in scenario.expected_tool_calls)
    return [call.arguments[name] for call in calls if call.tool == tool and name in call.arguments]


def test_concepts_refer_only_to_concepts_and_domains_that_exist():
    entries = RULES.section("values")
    for name, entry in entries.items():
        assert entry.get("like", name) in entries, name
        domains = {*entry.get("domains", ()), *entry.get("outside", ())}
        assert domains <= RULES.section("domains").keys(), name


def test_a_name_suits_the_last_noun_of_its_owner_alone():
    assert concept("name", owner="customer") == "person's name"
    assert concept("name", owner="customer status") == "column name"
    assert concept("name", owner="customer widget kit") == "name"


def test_a_description_says_whose_name_it_is():
    assert concept("name", owner="board", description="Name of the new list") == "list name"


@pytest.mark.parametrize(
    ("name", "json_type", "expected"),
    [
        ("text_to_find", "string", "snippet"),
        ("numberOfUnits", "integer", "quantity"),
        ("market_cap_min", "number", "market value"),
        ("paddingTop", "number", "spacing"),
        ("productWeave", "string", ""),
    ],
)
def test_a_name_is_read_by_its_head_noun(name, json_type, expected):
    assert concept(name, json_type) == expected


def test_a_chinese_description_explains_a_cryptic_name():
    assert concept("cs", description="所在城市") in ("city", "described city")
    assert concept("wd", description="搜索关键词，必填") == "query"


def test_a_value_that_is_said_to_be_an_id_is_one():
    assert concept("product", description="The ID of the product") == "id"
    assert concept("product", description="The ID or name of the product") == "product"


def test_a_concept_has_the_traits_of_the_one_that_it_is_like(tmp_path):
    rules = "values: {boat name: {like: title, of: [boat], en: [Kittiwake]}}"
    drawn = only_call(tmp_path, spec("create_boat", "", "title", title=""), rules=rules)[1]
    assert (drawn.arguments, drawn.match) == ({"title": "Kittiwake"}, {"/title": "text"})


def test_a_size_is_in_scale_with_the_tools_domain(tmp_path):
    assert call(tmp_path, "add_slide_picture", width=NUMBER).arguments["width"] < 10
    assert call(tmp_path, "resize_window", width=NUMBER).arguments["width"] > 500


def test_a_domain_spreads_to_the_tools_that_share_a_parameter(tmp_path):
    names = ("add_paragraph", "add_footnote", "protect")
    suite = suite_of(tmp_path, *(spec(it, "", "filename", filename="") for it in names))
    assert {name.rpartition(".")[2] for name in given(suite, "protect", "filename")} == {"docx"}


def test_a_sample_call_in_the_tools_description_gives_an_example(tmp_path):
    about = 'Tune the loom. Example: {"weave": "twill"}'
    assert call(tmp_path, "tune_loom", about, weave="").arguments == {"weave": "twill"}


def test_a_parameter_borrows_the_examples_of_its_namesake(tmp_path):
    told = spec("get_loom", "", "weave_kind", weave_kind="Such as 'twill'.")
    suite = suite_of(tmp_path, told, spec("tune_loom", "", "weave_kind", weave_kind=""))
    assert set(given(suite, "tune_loom", "weave_kind")) == {"twill"}


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("The weave, for example **twill**.", {"twill"}),
        ("The weave (twill or satin).", {"twill", "satin"}),
        ("A weave, e.g. 'twill' (see `loom`).", {"twill"}),
        ('A test, e.g. "count(rows) > 3".', {"count(rows) > 3"}),
    ],
)
def test_options_and_expressions_are_read_from_prose(tmp_path, description, expected):
    assert call(tmp_path, "tune_loom", weave=description).arguments["weave"] in expected


def test_a_free_form_object_follows_the_json_in_its_description(tmp_path):
    rule = {"type": "object", "description": 'A rule, as in {"threads": {"over": 40}}.'}
    assert call(tmp_path, "tune_loom", rule=rule).arguments == {"rule": {"threads": {"over": 40}}}


def test_a_default_goes_before_a_vague_concept_and_sets_a_numbers_scale(tmp_path):
    mode, rate = {"type": "string", "default": "twill"}, {"type": "number", "default": 4000}
    drawn = call(tmp_path, "tune_loom", mode=mode, rate=rate).arguments
    assert drawn["mode"] == "twill"
    assert drawn["rate"] in (2000, 8000)


def test_an_id_is_short_unless_its_description_names_a_form(tmp_path):
    drawn = call(tmp_path, "link", team_id="", owner_id="The owner's UUID").arguments
    assert re.fullmatch(r"\d{3,5}", drawn["team_id"])
    assert re.fullmatch(r"[0-9a-f-]{36}", drawn["owner_id"])


def test_an_address_keeps_its_examples_path_on_a_reserved_host(tmp_path):
    url = call(tmp_path, "open", url="Such as 'https://corp.io/looms/4821'").arguments["url"]
    assert re.fullmatch(r"https://app\.example\.com/looms/\d{4}", url)


@pytest.mark.parametrize("name", ["base_url", "tenantId", "X-App-Id", "connectionString"])
def test_what_an_agent_is_set_up_with_comes_from_env(tmp_path, name):
    assert call(tmp_path, "list_looms", **{name: ""}).sources[f"/{name}"].origin == "env"


def test_a_query_language_gets_a_query(tmp_path):
    assert call(tmp_path, "run", query="The SQL to run").arguments["query"].startswith("SELECT")
    assert json.loads(call(tmp_path, "store", value="A JSON document").arguments["value"])


def test_a_colours_parts_are_one_value_whose_order_counts(tmp_path):
    drawn = call(tmp_path, "paint", color={"type": "array", "items": {"type": "integer"}})
    assert len(drawn.arguments["color"]) == 3
    assert "/color" not in drawn.match


def test_a_required_page_is_the_first(tmp_path):
    assert call(tmp_path, "list_looms", page={"type": "integer"}).arguments == {"page": 1}
    assert call(tmp_path, "list_looms", skip={"type": "integer"}).arguments == {"skip": 0}


def test_a_name_is_given_where_it_will_do_for_an_id(tmp_path):
    drawn = call(tmp_path, "list_rows", table_id="The ID or name of the table").arguments
    assert drawn["table_id"] in LEXICON.get("table").pool("en")


def test_a_free_form_object_has_the_keys_that_its_description_lists(tmp_path):
    buyer = {"type": "object", "description": "With the keys 'email' and 'city'."}
    assert call(tmp_path, "order_loom", buyer=buyer).arguments["buyer"].keys() == {"email", "city"}


def test_a_list_with_one_example_gets_no_guess_beside_it(tmp_path):
    kinds = {"type": "array", "items": {"type": "string"}, "description": "Such as 'twill'."}
    tool = spec("tune_loom", "", "kinds", kinds=kinds)
    drawn = (only_call(tmp_path, tool, seed=seed)[1].arguments for seed in range(4))
    assert all(it == {"kinds": ["twill"]} for it in drawn)


def test_a_long_address_is_still_one_and_a_code_is_not_made_too_long(tmp_path):
    email, currency = {"type": "string", "maxLength": 60}, {"type": "string", "maxLength": 3}
    suite = suite_of(tmp_path, spec("pay", "", "email currency", email=email, currency=currency))
    longest = max(given(suite, "pay", "email"), key=len)
    assert len(longest) == 60
    assert re.fullmatch(r"[\w.-]+@example\.\w+", longest)
    assert not any(it.id.startswith("invalid/pay.currency") for it in suite.scenarios)


def test_a_month_that_is_written_as_a_date_is_its_first_day(tmp_path):
    month = {"type": "string", "format": "date", "description": "The month, as an ISO date."}
    assert call(tmp_path, "get_budget", month=month).arguments["month"].endswith("-01")


def test_being_like_an_unknown_concept_is_an_error_with_its_line(tmp_path):
    with pytest.raises(SeerError, match=r"rules\.yaml:1: values\.boat\.like names no concept"):
        suite_of(tmp_path, spec("get_boat", ""), rules="values: {boat: {like: nme}}")


def test_a_default_that_means_no_limit_sets_no_scale(tmp_path):
    rate = {"type": "number", "default": 1.7e308}
    assert call(tmp_path, "tune_loom", rate=rate).arguments["rate"] < 100


@pytest.mark.parametrize(
    ("name", "schema", "expected"),
    [
        ("weave", {"type": "string"}, True),
        ("mode", {"type": "string"}, True),
        ("weaves", {"type": "array", "items": {"type": "string"}}, True),
        ("weave", {"type": "string", "description": "Such as 'twill'."}, False),
        ("mode", {"type": "string", "default": "twill"}, False),
        ("tension", {"type": "integer", "minimum": 1, "maximum": 9}, False),
        ("emails", {"type": "array", "items": {"type": "string"}}, False),
    ],
)
def test_a_value_that_nothing_bears_out_is_a_guess(tmp_path, name, schema, expected):
    tool = suite_of(tmp_path, spec("tune_loom", "", name, **{name: schema})).tools["tune_loom"]
    slots, node = Slots(RULES, Words(RULES), tools=[tool]), tool.inputs.properties[name]
    assert slots.is_guess(tool, tool.behaviour, f"/{name}", node) is expected


@pytest.mark.parametrize(
    ("name", "json_type", "expected"),
    [
        ("filter_by_loom_tag", "string", "tag"),
        ("pagenumber", "integer", "page"),
        ("candidate", "string", "person's name"),
        ("budget_for_yarn", "integer", "whole money"),
        ("num_spindles_idle", "integer", "quantity"),
        ("email__icontains", "string", "email"),
        ("knowledge_base", "string", ""),
        ("base", "string", "base branch"),
    ],
)
def test_a_noun_is_found_wherever_a_name_puts_it(name, json_type, expected):
    assert concept(name, json_type) == expected


def test_a_full_name_is_a_persons_only_if_nothing_else_is_named():
    assert concept("full_name", owner="loom") == "person"
    assert concept("jobFullName") != "person"
    assert concept("from_name", owner="campaign") == "sender's name"


def test_what_the_lexicon_does_not_know_gets_ordinary_words(tmp_path):
    drawn = call(tmp_path, "create_loom", label="", title="", heddle="").arguments
    assert "loom" not in drawn["label"] + drawn["title"]
    assert drawn["heddle"] in LEXICON.get("any text").pool("en")


def test_a_value_can_be_called_after_its_noun(tmp_path):
    rules = "values: {name: {en: ['Old {thing}']}}"
    drawn = only_call(tmp_path, spec("create_loom", "", "label", label=""), rules=rules)[1]
    assert drawn.arguments == {"label": "Old loom"}


def test_no_two_files_define_one_concept():
    files = sorted(BUILT_IN.glob("values*.yaml"))
    names = [name for file in files for name in read_data(file)["values"]]
    assert len(names) == len(set(names))


def test_a_records_name_is_like_its_title():
    assert concept("name", owner="pull request") == "change title"


def test_the_name_of_a_user_is_no_user_name():
    assert concept("name", owner="user") == "name of a user"
    assert concept("user_name") == "username"


@pytest.mark.parametrize(
    ("name", "json_type", "description", "expected"),
    [
        ("pay", "string", "How often the employee is paid", "granularity"),
        ("loom", "string", "Town the employee lives in", "city"),
        ("num", "string", "快递单号", "tracking number"),
        ("labels", "string", "标签id列表", "id"),
        ("warp", "integer", "Size of the warp in GB", "stated gigabytes"),
    ],
)
def test_a_description_is_read_for_its_own_subject(name, json_type, description, expected):
    assert concept(name, json_type, description=description) == expected


def test_a_list_in_brackets_gives_values_unless_it_names_sorts_of_value(tmp_path):
    listed = call(tmp_path, "add_loom", title="Title (Mr, Mrs, Dr, etc.)")
    assert listed.arguments["title"] in ("Mr", "Mrs", "Dr")
    sorts = call(tmp_path, "add_loom", ref_name="Reference name (branch, tag, etc.)")
    assert sorts.arguments["ref_name"] not in ("branch", "tag")


def test_an_id_has_the_form_that_is_shown_with_blanks(tmp_path):
    drawn = call(tmp_path, "get_loom", loom_id="The loom, in the form lm_xxxxxx").arguments
    assert re.fullmatch(r"lm_\d{6}", drawn["loom_id"])


def test_a_files_name_is_that_of_the_path_beside_it(tmp_path):
    drawn = call(tmp_path, "upload_attachment", file_path="", file_name="").arguments
    assert drawn["file_path"].rpartition("/")[2] == drawn["file_name"]


def test_a_number_that_is_called_after_a_record_is_its_id():
    assert concept("team", "integer") == "numeric id"
    assert concept("teams", "integer") != "numeric id"


def test_an_example_object_may_have_bare_keys(tmp_path):
    shown = {"type": "object", "description": "Example: { weave: 'twill' }"}
    assert call(tmp_path, "tune_loom", setup=shown).arguments == {"setup": {"weave": "twill"}}


def test_an_api_key_is_held_whatever_it_is_called():
    assert LEXICON.get(concept("key", description="Your API key.")).env


def test_a_pattern_with_room_for_dates_gets_real_ones(tmp_path):
    span = {"type": "string", "pattern": r"^\d{4}-\d{2}-\d{2}to\d{4}-\d{2}-\d{2}$"}
    first, last = call(tmp_path, "list_looms", weave=span).arguments["weave"].split("to")
    assert "2026-01-01" < first < last


def test_a_short_name_that_is_described_as_the_page_is_one():
    assert concept("p", description="Page number") == "page"


def test_a_read_leaves_an_object_empty_that_it_only_must_have(tmp_path):
    options = {"type": "object", "properties": {"weave": {"type": "string"}}}
    suite = suite_of(tmp_path, spec("list_looms", "", "options", options=options))
    assert {} in given(suite, "list_looms", "options")


def test_a_replacement_suits_the_text_that_it_replaces(tmp_path):
    drawn = call(tmp_path, "edit_file", old_text="", new_text="").arguments
    assert drawn["old_text"].split()[0] == drawn["new_text"].split()[0]


@pytest.mark.parametrize(
    ("description", "form"),
    [
        ("Format: mills/{mill_id}/looms/{loom}", r"mills/\d+/looms/[a-z]+"),
        ("A reference in wv://team/channel format", r"wv://(?!team)[a-z-]+/(?!channel)[a-z-]+"),
    ],
)
def test_a_form_that_is_spelled_out_is_filled_in(tmp_path, description, form):
    drawn = call(tmp_path, "get_loom", reference=description).arguments
    assert re.fullmatch(form, drawn["reference"])


def test_a_free_object_repeats_no_parameter(tmp_path):
    drawn = call(tmp_path, "add_issue", title="", data={"type": "object"}).arguments
    assert "title" not in drawn["data"]


def test_the_value_of_an_id_follows_the_sort_beside_it(tmp_path):
    drawn = call(tmp_path, "get_loom", id_type={"enum": ["isbn"]}, id_value="").arguments
    assert re.fullmatch(r"978\d{10}", drawn["id_value"])


def test_markup_takes_no_example_that_is_not_markup(tmp_path):
    drawn = call(tmp_path, "add_loom", html="The HTML. Inline styles work, e.g. 'color'").arguments
    assert drawn["html"].startswith("<p>")


def test_a_range_keeps_its_order_where_its_ends_are_unions(tmp_path):
    either = {"anyOf": [{"type": "string", "format": it} for it in ("date-time", "date")]}
    ends = {"start_date_time": either, "end_date_time": either}
    suite = suite_of(tmp_path, *(spec(f"list_{it}s", "", " ".join(ends), **ends) for it in "abcd"))
    calls = [call.arguments for it in suite.scenarios for call in it.expected_tool_calls]
    assert all(it["start_date_time"] < it["end_date_time"] for it in calls)
