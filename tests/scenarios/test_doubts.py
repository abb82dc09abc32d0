"""Each guess is a doubt of the scenarios that rest on it, and its mend settles it."""

from typing import NamedTuple

import pytest
import yaml

from generating import by_id, dropped, spec, suite_of, sure
from sketches import TEXT, WHOLE, many, record


class Case(NamedTuple):
    tools: list
    about: str
    #: Words of the doubt, and what the user writes in place of its mend's dots.
    why: str
    filling: str = ""


def kite(**options):
    return spec("create_kite", "Create a kite.", "title", title="", **options)


def needing(**parameters):
    return spec("create_kite", "Create a kite.", " ".join(parameters), **parameters)


LIST = spec("list_kites", "List kites.")
DELETE = spec("delete_kite", "Delete a kite.", "kite_id", kite_id="")
GET = spec("get_kite", "Get a kite.", "kite_id", kite_id="")
KEYS = record(**dict.fromkeys(("title", "city", "email", "url", "phone", "reason"), TEXT))
ACTION = {"enum": ["list", "create"], "description": "What to do."}
CASES = {
    "a value of unknown form": Case([needing(zorb="")], "create_kite.zorb", "look like", "a, b"),
    "a form that no rule reads": Case(
        [needing(city="In the depot's format.")], "create_kite.city", "depot's format", "OSL"
    ),
    "a time of unknown form": Case(
        [needing(start_time="")], "create_kite.start_time", "times are written", "noon"
    ),
    "an object of unknown keys": Case(
        [needing(sail={"type": "object"})], "create_kite.sail", "which keys", "{area: 3}"
    ),
    "an object with no required key": Case(
        [needing(sail=KEYS)], "create_kite.sail", "keys are needed", "{title: Jib}"
    ),
    "an item of unknown form": Case(
        [needing(spars=many({**record(zorb=TEXT), "required": ["zorb"]}))],
        "create_kite.spars.zorb",
        "look like",
        "a, b",
    ),
    "a value that only the solver finds": Case(
        [needing(city={**TEXT, "pattern": "^Q~[0-9]$"})], "create_kite.city", "fits here", "Q~1"
    ),
    "a cryptic label": Case(
        [needing(zq={"enum": ["a", "b"]})], "create_kite.zq", "no plain word", "grade"
    ),
    "two parameters with one label": Case(
        [needing(desc="", description="")], "create_kite.desc", "same label", "short text"
    ),
    "an option with a condition": Case(
        [kite(city="Only if it is sold abroad.")], "create_kite.city", "sold abroad"
    ),
    "an option under a governing choice": Case(
        [
            spec(
                "create_kite", "Create a kite.", "type", type={"enum": ["box", "sled"]}, width=WHOLE
            )
        ],
        "create_kite.width",
        "which type",
    ),
    "an option that no mode claims": Case(
        [spec("manage_kites", "Manage kites.", "action", action=ACTION, width=WHOLE)],
        "manage_kites.width",
        "takes it",
    ),
    "an unclear effect": Case([spec("frob_kite")], "frob_kite", "reads or writes", "read"),
    "no plain command": Case([spec("frob_kite")], "frob_kite", "plain command", "fly the kite"),
    "a write that requires nothing": Case(
        [spec("send_kite", "Send a kite.", **KEYS["properties"])], "send_kite", "requires nothing"
    ),
    "an option that is sometimes needed": Case(
        [kite(city="Needed when it is sold abroad.")], "create_kite", "when city is needed"
    ),
    "a step before the call": Case(
        [spec("delete_kite", "Delete a kite. Call create_kite first."), kite()],
        "delete_kite",
        "step before",
    ),
    "an update with nothing to change": Case(
        [spec("update_kite", "Update a kite.", "kite_id", kite_id="")], "update_kite", "to change"
    ),
    "keys that only an example shows": Case(
        [needing(sail={"type": "object", "examples": [{"area": 3}]})],
        "create_kite.sail",
        "only an example",
        "{area: 3}",
    ),
    "a label in another language": Case(
        [spec("create_order", "创建订单", "rush", rush={"type": "boolean"})],
        "create_order.rush",
        "language",
        "加急",
    ),
    "a rival": Case([LIST, spec("list_all_kites", "List kites.")], "list_kites", "do as well"),
    "a tool that can do anything": Case(
        [kite(), spec("execute_sql", "", "sql", sql="")], "create_kite", "execute_sql"
    ),
    "an answer that needs no tool": Case(
        [spec("calculate_sum", "Calculate a sum.", "amount", amount=WHOLE)],
        "calculate_sum",
        "by itself",
    ),
    "a guessed link": Case(
        [
            spec("get_shop", "Get a shop and its kites."),
            GET,
        ],
        "get_kite.kite_id",
        "get_shop gives",
    ),
    "a record picked by its place": Case(
        [LIST, DELETE],
        "list_kites",
        "by its place",
        "kites: [{id: K-101, name: Red}, {id: K-202, name: Blue}, {id: K-303, name: Green}]",
    ),
    "a value in a list that no request can pick from": Case(
        [spec("get_shop", "Get the shop.", returns=record(kite_ids=many(TEXT))), GET],
        "get_kite.kite_id",
        "no request can say",
    ),
    "a record with no noun": Case(
        [LIST, spec("create_tail", "Create a tail.", "parent_kite_id", parent_kite_id="")],
        "create_tail.parent_kite_id",
        "calls the record",
        "parent kite",
    ),
    "names that YAML would misread": Case(
        [spec("kites.get-one", "Get a kite.", "null", null="")],
        "kites.get-one.null",
        "look like",
        "a",
    ),
    "a name with signs in it": Case(
        [needing(**{"zorb[#]:": ""})], "create_kite.zorb[#]:", "look like", "a"
    ),
}


def doubts_in(suite, case):
    doubts = (doubt for scenario in suite.scenarios for doubt in scenario.doubts)
    return {it for it in doubts if it.about == case.about and case.why in it.why}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_doubts_mend_is_a_rule_that_settles_it_once_it_is_filled_in(tmp_path, case):
    before = suite_of(tmp_path, *case.tools)
    [mend] = {it.mend for it in doubts_in(before, case)}
    assert yaml.safe_load(mend).keys() <= {"tools", "links", "forbid_links"}
    assert ("..." in mend) == bool(case.filling)
    if case.filling:
        assert suite_of(tmp_path, *case.tools, rules=mend).scenarios == before.scenarios
    after = suite_of(tmp_path, *case.tools, rules=mend.replace("...", case.filling))
    assert doubts_in(after, case) == set()
    assert dropped(after) == []
    assert after.coverage.summary["tools"]["covered"] == len(case.tools)


def test_a_plain_tool_gives_no_doubt(tmp_path):
    suite = suite_of(tmp_path, kite(city="", size={"enum": ["small", "large"]}))
    assert {"single", "fault", "no_tool"} <= {it.kind for it in suite.scenarios}
    assert sure(suite) == [*suite.scenarios]


def test_a_required_guess_is_a_doubt_of_every_scenario_that_calls_the_tool(tmp_path):
    suite = suite_of(tmp_path, needing(zorb="", size={**WHOLE, "minimum": 1, "maximum": 5}))
    calling = [it for it in suite.scenarios if it.calls]
    assert {"single", "boundary", "invalid", "fault", "no_tool"} <= {it.kind for it in calling}
    assert all("create_kite.zorb" in [doubt.about for doubt in it.doubts] for it in calling)
    assert suite.coverage.summary["tools"] == {"sure": 0, "covered": 1, "total": 1}


def test_a_value_that_a_result_supplies_is_no_guess(tmp_path):
    kites = record(kites=many(record(id=TEXT, name=TEXT)))
    delete = spec("delete_kite", "Delete a kite.", "kite_id", kite_id="In the depot's format.")
    suite = suite_of(tmp_path, spec("list_kites", "List kites.", returns=kites), delete)
    assert by_id(suite, "single/delete_kite").doubts
    assert not by_id(suite, "chain/list_kites>delete_kite.kite_id").doubts


def test_a_doubt_quotes_only_the_start_of_a_long_sentence(tmp_path):
    suite = suite_of(tmp_path, needing(city="In the format " + "of the depot " * 9000))
    [doubt] = by_id(suite, "single/create_kite").doubts
    assert "In the format" in doubt.why and len(doubt.why) < 200


def test_declining_is_doubtful_only_where_an_agent_could_work_the_answer_out(tmp_path):
    compute = spec("calculate_sum", "Calculate a sum.", "amount", amount=WHOLE)
    suite = suite_of(tmp_path, compute, kite())
    assert by_id(suite, "no_tool/calculate_sum").doubts
    assert not by_id(suite, "no_tool/create_kite").doubts


def listing(**fields):
    return spec("list_kites", "List kites.", returns=record(kites=many(record(**fields))))


def taking(name, parameter, description=""):
    return spec(name, "", parameter, **{parameter: description})


WEAK_LINKS = {
    "an id or name": (LIST, taking("delete_kite", "kite_id_or_name")),
    "an id or name in prose": (LIST, taking("delete_kite", "kite", "The ID or name of the kite.")),
    "a slug": (listing(slug=TEXT, title=TEXT), taking("delete_kite", "kite_slug")),
    "a bare slug": (listing(slug=TEXT, title=TEXT), taking("delete_kite", "slug")),
    "a ts": (listing(ts=TEXT, title=TEXT), taking("delete_kite", "ts")),
    "a timestamp": (
        listing(timestamp=TEXT, title=TEXT),
        taking("delete_kite", "timestamp", "The timestamp of the kite to delete."),
    ),
    "a foreign key in a listed record": (
        listing(id=TEXT, name=TEXT, shop_id=TEXT),
        taking("get_shop", "shop_id"),
    ),
    "a declared postcode": (
        spec("get_depot", "Get the depot.", returns=record(postcode=TEXT)),
        taking("get_weather", "zip_code"),
    ),
    "a postcode that a tool is named for": (
        taking("find_postcode", "address"),
        taking("get_weather", "postcode"),
    ),
    "a postcode in a listed record": (
        listing(id=TEXT, name=TEXT, postcode=TEXT),
        taking("get_weather", "postcode"),
    ),
}


@pytest.mark.parametrize(("producer", "consumer"), WEAK_LINKS.values(), ids=WEAK_LINKS)
def test_a_weak_link_gets_a_chain(tmp_path, producer, consumer):
    [parameter] = consumer["inputSchema"]["required"]
    suite = suite_of(tmp_path, producer, consumer, kinds=["chain"])
    chains = {it.id: it for it in suite.scenarios}
    id = f"chain/{producer['name']}>{consumer['name']}.{parameter}"
    assert id in chains
    assert chains[id].calls[1].sources[f"/{parameter}"].origin == "result"


def test_a_link_by_the_sort_of_value_alone_is_a_doubt(tmp_path):
    suite = suite_of(tmp_path, *WEAK_LINKS["a declared postcode"], kinds=["chain"])
    [scenario] = suite.scenarios
    assert "links:" in [it.mend.split()[0] for it in scenario.doubts]


@pytest.mark.parametrize("words", ["Required.", "Required if the kite is large."])
def test_a_description_that_a_rule_says_to_ignore_decides_nothing(tmp_path, words):
    tool = spec("create_kite", "Create a kite.", "name", name="", title=words)
    rules = "tools: {create_kite: {parameters: {title: {ignore_prose: true}}}}"
    scenario = by_id(suite_of(tmp_path, tool, rules=rules), "single/create_kite")
    assert ([*scenario.expected_tool_calls[0].arguments], scenario.doubts) == (["name"], ())


@pytest.mark.parametrize("verb", ["create", "list"])
def test_two_dates_in_no_known_order_are_a_doubt_that_its_mend_settles(tmp_path, verb):
    day = {"type": "string", "format": "date"}
    tool = spec(
        f"{verb}_kites", f"{verb} kites.", "lend_date back_date", lend_date=day, back_date=day
    )
    [doubt] = by_id(suite_of(tmp_path, tool), f"single/{verb}_kites").doubts
    assert doubt.why == "nothing says whether lend_date comes before back_date"
    for seed in range(5):
        scenario = by_id(
            suite_of(tmp_path, tool, rules=doubt.mend, seed=seed), f"single/{verb}_kites"
        )
        arguments = scenario.expected_tool_calls[0].arguments
        assert not scenario.doubts and arguments["lend_date"] < arguments["back_date"]
    either = "tools: {'*': {parameters: {back_date: {fits: true}}}}"
    assert sure(suite_of(tmp_path, tool, rules=either), "single/")


@pytest.mark.parametrize(("name", "said"), [("get_kite", "Look up a kite."), ("look_up_kite", "")])
def test_a_particle_stays_with_its_verb(tmp_path, name, said):
    suite = suite_of(tmp_path, LIST, spec(name, said, "kite_id", kite_id=""))
    task = by_id(suite, f"chain/list_kites>{name}.kite_id").task
    assert "look up the first kite" in task


def test_a_rule_says_which_reads_look_ahead(tmp_path):
    tool = spec(
        "list_kites", "List available kites.", "day", day={"type": "string", "format": "date"}
    )
    for rules, is_ahead in ((None, False), ("spec_phrases: {ahead: [available]}", True)):
        scenario = by_id(suite_of(tmp_path, tool, rules=rules), "single/list_kites")
        assert (scenario.expected_tool_calls[0].arguments["day"] >= scenario.now[:10]) == is_ahead
