import json
import re
from pathlib import Path

import pytest
import yaml

import agent_seer
from agent_seer.evaluation.simulator import Simulator
from agent_seer.files.reading import read_data
from agent_seer.jsondata import leaves, name_at, parts
from corpus import ROOT, SHARED, needs_corpus
from generating import by_id, dropped, spec, sure
from shop_project import seer

TOOLS = [
    spec("list_berths", "List berths.", basin="", tidal={"type": "boolean"}, qx=""),
    spec("get_berth", "Get a berth.", "berth_id", berth_id=""),
    spec("book_berth", "Book a berth.", "berth_id", berth_id="", plan="", skipper="", api_key=""),
]


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tools.json").write_text(json.dumps({"tools": TOOLS}))
    Path("seer.yaml").write_text("tools: tools.json")


def talk(*calls):
    messages = [{"role": "user", "content": "Help me."}]
    for name, arguments, result in calls:
        function = {"name": name, "arguments": json.dumps(arguments)}
        content = result if isinstance(result, str) else json.dumps(result)
        messages.append({"role": "assistant", "tool_calls": [{"id": "c", "function": function}]})
        messages.append({"role": "tool", "tool_call_id": "c", "content": content})
    return {"messages": messages}


def learned(conversations):
    Path("t.jsonl").write_text("".join(f"{json.dumps(it)}\n" for it in conversations))
    found = agent_seer.learn(agent_seer.load_config(), ["t.jsonl"], to="l.yaml")
    assert not dropped(found.after)
    return read_data("l.yaml") or {}, Path("l.yaml").read_text("utf-8"), found.after


def usual(n):
    berth = {"id": f"BX-77{n}45", "name": f"{'ABCD'[n]}gull Rest", "status": "free"}
    return talk(
        ("list_berths", {"tidal": True, "basin": "x"}, yaml.safe_dump([berth])),
        ("get_berth", {"berth_id": berth["id"]}, "Error: 503 Service Unavailable"),
        ("get_berth", {"berth_id": f"BX-1000{n}"}, f"Error: no berth BX-1000{n} was found"),
        ("book_berth", {"berth_id": berth["id"], "plan": "seasonal"}, f"Done: {berth['id']} saved"),
    )


def test_traffic_gives_forms_vocabularies_options_shapes_errors_and_links_with_counts():
    rules, text, suite = learned(map(usual, range(4)))
    book, get, listing = (rules["tools"][it] for it in ("book_berth", "get_berth", "list_berths"))
    assert book["parameters"] == {
        "berth_id": {"form": "BX-{digits:5}"},
        "plan": {"values": ["seasonal"]},
    }
    assert listing["examples"] == [{"arguments": {"tidal": True}, "with": ["basin"]}]
    assert listing["response"][0].keys() == {"id", "name", "status"}
    assert get["errors"]["transient"] == ["503 Service Unavailable"]
    assert rules["links"] == [
        {"from": "list_berths", "field": "/*/id", "to": "book_berth", "param": "berth_id"}
    ]
    assert "4 calls in 4 conversations" in text
    scenario = by_id(suite, "fault/get_berth.transient")
    assert scenario.calls[0].error.message == "503 Service Unavailable"
    simulator = Simulator(suite.tools, by_id(suite, "single/list_berths"))
    assert simulator.call("get_berth", {"berth_id": "Z9"}).result == {
        "error": "no berth Z9 was found"
    }
    assert re.match(r"- id: BX-\d{5}\n  name: ", simulator.call("list_berths", {}).result)


def test_rare_evidence_is_a_comment_and_its_doubts_stay():
    rules, text, suite = learned(map(usual, range(2)))
    assert "parameters" not in rules["tools"]["book_berth"] and "links" not in rules
    assert "#> form:" in text and "2 calls in 2 conversations" in text
    assert not any("plan" in call.arguments for it in sure(suite) for call in it.calls)


PRIVATE = {
    "a name under a plain key": {"lead": "Ottoline Quist"},
    "a login that recurs": {"handler": "oquist"},
    "a login as a file's name": {"who": "ottoline.quist"},
    "a name under a vocabulary's key": {"source": "Ottoline Quist"},
    "a login under a vocabulary's key": {"channel": "quist", "owner": "quist@harbour.example"},
    "names as keys": {"crew": {"ottoline": 3, "quist": 4}},
    "a name as a key beside others": {"crew": {"Ottoline Quist": [1], "total": 1}},
    "an email as a key": {"shared": {"quist@harbour.example": "rw"}},
    "names as the keys of unlike values": {"team": {"oquist": "nurse", "quist": {"hours": 3}}},
    "a name as a key beside a known one": {
        "signed": {"Quist": True, "date": 1},
        "n": {"欧阳黔": 1},
    },
    "a sort of something personal": {"diagnosis_type": "quistosis", "religion_status": "quistian"},
    "a Chinese name in a state": {"姓名": "欧阳黔", "审批状态": "欧阳黔已批准"},
    "an id or a finding under a plain word": {"source": "acct_quist", "result": "quistosis found"},
    "a number too large for a float": {"modulus": 2291 * 2**2048},
    "a name in an id": {"ref": "quist_2291"},
    "a name in a link": {"link": "https://harbour.example/u/quist"},
    "a Chinese name": {"skipper": "欧阳黔", "备注": "请联系欧阳黔"},
    "numbers": {"iban": "GB29QUIS60161331926819", "phone": "+44 7700 922291", "n": 88822291},
    "a secret": {"api_key": "quistquistquist", "token": "sk-quist"},
    "a birthday": {"born": "1961-04-29"},
    "labelled lines": "Skipper: Ottoline Quist\nQuist: hello\nTotal: 22291",
    "a message": "The berth was saved for Ottoline and is now locked by quist (22291).",
    "an error": "Error: 403 the request is not allowed for user Quist, code 22291",
}


@pytest.mark.parametrize("result", PRIVATE.values(), ids=PRIVATE)
def test_what_recurs_in_every_conversation_is_still_not_copied(result):
    arguments = {"berth_id": "quist-22291", "skipper": "oquist", "api_key": "quistquistquist"}
    _, text, _ = learned(
        talk(("book_berth", arguments, result), ("get_berth", {"berth_id": f"b{n}"}, result))
        for n in range(5)
    )
    assert "response" in text or "errors" in text
    assert not re.search("(?i)quis|ottoline|harbour|2291|1961|6016|欧阳|黔", text)


def test_copies_of_a_conversation_count_once_and_a_personal_rule_holds_for_compounds():
    assert "parameters" not in learned([usual(0)] * 4)[0]["tools"]["book_berth"]
    calls = [talk(("get_berth", {"berth_id": f"b{n}"}, {"visa_status": "overstay"})) for n in "123"]
    assert "overstay" in learned(calls)[1]
    Path("mine.yaml").write_text("learning: {personal: [visa]}")
    Path("seer.yaml").write_text("{tools: tools.json, rules: mine.yaml}")
    assert "overstay" not in learned(calls)[1]


@pytest.mark.parametrize(
    ("values", "form"),
    [
        (["13/03/2025", "01/04/2025", "02/04/2025"], "%d/%m/%Y"),
        (["03/03/2025", "01/04/2025", "02/04/2025"], None),
        ([f"GB2{n}NWBK6016133" for n in "123"], "{upper:2}{digits:2}{upper:4}{digits:7}"),
    ],
)
def test_a_form_keeps_the_places_of_digits_and_an_ambiguous_day_has_none(values, form):
    rules, _, _ = learned(talk(("list_berths", {"qx": it}, "")) for it in values)
    assert rules["tools"]["list_berths"].get("parameters", {}).get("qx", {}).get("form") == form


def test_a_tools_text_is_never_run_as_a_template():
    result = "Done {{ now.year }} {% if now %} saved"
    rules, _, suite = learned([talk(("book_berth", {"berth_id": "b1"}, result))] * 3)
    assert "{" not in str(rules["tools"]["book_berth"].get("response", ""))
    assert by_id(suite, "single/book_berth")


def test_the_users_own_rules_are_left_to_hold():
    Path("mine.yaml").write_text("tools: {'*': {parameters: {berth_id: {values: [A1, B2]}}}}")
    Path("seer.yaml").write_text("{tools: tools.json, rules: mine.yaml}")
    assert "form" not in learned(map(usual, range(4)))[1]


def test_learning_again_gives_the_same_file_and_never_replaces_an_edited_one():
    _, text, _ = learned(map(usual, range(4)))
    Path("seer.yaml").write_text("{tools: tools.json, rules: l.yaml}")
    assert seer("learn", "t.jsonl", "--to", "l.yaml").exit_code == 0
    assert Path("l.yaml").read_text("utf-8") == text
    Path("l.yaml").write_text(edited := text.replace("seasonal", "daily"), "utf-8")
    assert seer("learn", "t.jsonl", "--to", "l.yaml").exit_code == 2
    assert Path("l.yaml").read_text("utf-8") == edited


def test_traces_of_other_tools_are_an_error_that_says_so():
    with pytest.raises(agent_seer.SeerError, match=r"1 calls? of tools that the specs don't have"):
        learned([talk(("sail", {}, "ok"))])


PERSONAL = re.compile(
    "name|email|address|zip|city|owner|sender|recipient|participant|location|id|subject|title|four"
)


def personal_data(file):
    """Read without the product's own ideas of what is private."""
    found = set()
    for line in file.read_text("utf-8").splitlines():
        found.update(re.findall(r"[\w.]+@[\w.]*\w|#W\d+|\b\d{7,}\b|\b[a-z]+_[a-z_]*\d{4,}", line))
        for message in json.loads(line)["messages"]:
            texts = [it["function"]["arguments"] for it in message.get("tool_calls", ())]
            is_result = message["role"] == "tool" and not message["content"].startswith("Error")
            texts += [message["content"]] if is_result else []
            for at, value in leaves([yaml.load(it, yaml.CSafeLoader) for it in texts]):
                found.update(
                    [value] if PERSONAL.search(name_at(at)) and isinstance(value, str) else ()
                )
                if parts(at)[-1:] == ["content"] or name_at(at) in (
                    "body",
                    "description",
                    "summary",
                ):
                    found.update(it for it in str(value).splitlines() if len(it) > 20)
    return {it for it in found if len(it) > 2}


@needs_corpus
@pytest.mark.parametrize("name", ["tau-retail", "agentdojo-workspace"])
def test_real_traffic_makes_more_sure_with_real_shapes_and_none_of_its_data(name):
    tools, traces = (
        SHARED / "corpus/traffic" / f"{name}.{it}" for it in ("tools.json", "traces.jsonl")
    )
    found = agent_seer.learn(agent_seer.load_config(tools=str(tools)), [traces], to="l.yaml")
    before, after = (len(sure(it)) / len(it.scenarios) for it in (found.before, found.after))
    assert after > before and not dropped(found.after)
    tool, keys = {
        "tau-retail": ("get_order_details", {"items", "fulfillments", "payment_history"}),
        "agentdojo-workspace": ("get_file_by_id", {"id_", "shared_with", "last_modified"}),
    }[name]
    assert by_id(found.after, f"single/{tool}").calls[0].result.keys() >= keys
    agent_seer.generate(agent_seer.load_config(tools=str(tools), rules="l.yaml"))
    rules, stored = (
        Path("l.yaml").read_text("utf-8"),
        "".join(it.read_text("utf-8") for it in Path("seer-out").iterdir()),
    )
    # A set without any traffic has these too, such as the city Chicago.
    public = tools.read_text("utf-8") + "".join(
        it.read_text("utf-8") for it in (ROOT / "rules").glob("*.yaml")
    )

    def held(text, values):
        return {
            it for it in values if it in text and re.search(rf"(?<!\w){re.escape(it)}(?!\w)", text)
        }

    private = personal_data(traces)
    assert len(private) > 150 and len(held(traces.read_text("utf-8"), private)) > 100
    assert held(rules, private) == set()
    assert held(stored, private) - held(public, private) == set()


def response_for(berth):
    talks = (talk(("get_berth", {"berth_id": f"BX-77{n}45"}, berth)) for n in range(4))
    return learned(talks)[0]["tools"]["get_berth"]["response"]


def test_an_email_at_example_com_does_not_bar_every_made_up_url():
    response = response_for({"email": "ines@example.com", "url": "https://dock.test/berths/7"})
    assert response["url"].startswith("https://") and "dock" not in response["url"]


def test_a_form_that_holds_part_of_a_name_is_given_up():
    response = response_for({"last_name": "Java", "file": "harbour.java"})
    assert "java" not in response["file"]
