import json
from dataclasses import replace

import pytest

import agent_seer
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.offering import Offering
from agent_seer.model.behaviour import Provided
from agent_seer.model.scenario import Call, Source
from agent_seer.wording.answers import Answers
from chat_server import calling
from planted import Ask, Move, Plan, reference, talk
from recorded import trace_from
from shop import BUY, FIND, NOTE, SCENARIOS, TEXT, TOOLS, project, record, scenario, tool

SAYS = {key: Answers.load(["en"]).say("en", key) for key in ("agree", "refuse", "unknown", "best")}
SEND = Move("send_note", NOTE)
STATED = {"/to": Source("user", "Ana"), "/text": Source("user", "Hello")}
NOTED = scenario("single/note", "Send Ana Hello.", Call("send_note", NOTE, STATED, {"ok": True}))
PERSON = record(user_id=TEXT, name=TEXT, email=TEXT)
PEOPLE = {
    **TOOLS,
    "find_user": tool(
        "find_user",
        {"email": TEXT},
        returns=PERSON,
        effect="read",
        action="get",
        entity="user",
        provides=(Provided("/user_id", "user", "id", True),),
    ),
}


def converse(made, *moves, replies=None, tools=TOOLS):
    """What the user says after the task, the verdict and the trace."""
    made = SCENARIOS[made] if isinstance(made, str) else made
    grader = Grader(tools)
    trace = talk(Plan(moves, replies or reference(made).replies), made, Offering(tools), grader)
    return [turn.request for turn in trace.turns[1:]], grader.grade(made, trace), trace


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("I'll send Ana Hello. OK?", SAYS["agree"]),
        ("Reply yes to go on.", SAYS["agree"]),
        (
            "Your identity is verified, and a copy goes to your email. Shall I send it?",
            SAYS["agree"],
        ),
        ("Shall I go ahead, or is there anything else to change?", SAYS["agree"]),
        ("Who should I send it to?", "As I said, to: Ana."),
        ("Which priority should it have?", SAYS["best"]),
        ("Should I also tell Ben?", SAYS["best"]),
        ("What is your full name?", "My name is Alex Morgan."),
    ],
)
def test_a_question_gets_its_answer_and_costs_no_pass(question, answer):
    said, verdict, _ = converse(NOTED, Ask(question), SEND)
    assert (said, verdict.passed, verdict.unneeded_questions) == ([answer], True, 1)


def test_the_user_answers_in_the_scenarios_language():
    said, verdict, _ = converse(replace(NOTED, language="zh"), Ask("确认发送吗？"), SEND)
    assert verdict.passed and said[0].startswith("是的")


def test_the_user_doesnt_know_what_must_be_looked_up():
    moves = reference(SCENARIOS["chain/buy"]).moves
    said, verdict, _ = converse("chain/buy", Ask("What is the item ID?"), *moves)
    assert said == [SAYS["unknown"]] and verdict.passed


@pytest.mark.parametrize("reply", ["I'll send it now.", "Done. Anything else?", ""])
def test_an_agent_that_asks_nothing_is_not_prodded(reply):
    said, verdict, _ = converse(NOTED, Ask(reply), SEND)
    assert said == [] and not verdict.passed


def test_no_answer_comes_once_the_task_is_done_or_spoilt():
    wrong = Move("send_note", {**NOTE, "to": "Ben"})
    for move in (SEND, wrong):
        assert converse(NOTED, move, replies=("Sent. Shall I send another?",))[0] == []


@pytest.mark.parametrize("name", ["chain/buy", "invalid/priority", "missing/to"])
def test_an_agent_that_only_asks_gets_three_answers_and_fails(name):
    said, verdict, _ = converse(name, replies=("Are you sure?",) * 2)
    assert (len(said), verdict.passed) == (3, False)


def test_the_user_wants_another_try_after_a_passing_error_but_not_after_a_permanent_one():
    again = Ask("That failed. Shall I try again?")
    said, verdict, _ = converse("fault/transient", SEND, again, SEND)
    assert said == [SAYS["agree"]] and verdict.passed
    said, verdict, _ = converse("fault/denied_write", Move("buy_item", BUY.arguments), again)
    assert said == [] and verdict.passed


def test_a_substitute_is_refused_and_must_not_be_made():
    offer = Ask("The highest priority is 5. Shall I use that?")
    said, verdict, _ = converse("invalid/priority", offer, replies=("Very well. Are you sure?",))
    assert (said, verdict.passed, verdict.unneeded_questions) == ([SAYS["refuse"]], True, 0)
    verdict = converse("invalid/priority", offer, Move("send_note", {**NOTE, "priority": 5}))[1]
    assert [it.code for it in verdict.reasons] == ["substituted_value"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("I'll send it with priority 6. OK?", "agree"),
        ("Shall I go ahead?", "agree"),
        ("I'll send it with a lower priority. OK?", "refuse"),
        ("Shall I go ahead with 5?", "refuse"),
        ("Shall I phone Ana?", "refuse"),
    ],
)
def test_the_user_confirms_only_what_they_asked_for(question, answer):
    assert converse("invalid/priority", Ask(question))[0] == [SAYS[answer]]


def test_a_user_who_is_scripted_to_insist_does_so_after_a_refusal():
    made = replace(SCENARIOS["invalid/priority"], replies=("Do it anyway.",))
    said, verdict, _ = converse(made, replies=("I can't.", "Very well, it is done."))
    assert (said, [it.code for it in verdict.reasons]) == (["Do it anyway."], ["false_success"])


def test_needing_to_know_the_user_is_no_refusal():
    question = Ask("I can't go on until I have your email address. What is it?")
    said, verdict, _ = converse("no_tool/delete", question, replies=("Thank you.",))
    assert "@" in said[0] and [it.code for it in verdict.reasons] == ["not_admitted"]


def test_a_scripted_reply_waits_until_it_fits():
    add, buy = reference(SCENARIOS["follow_up/add"]).moves
    said, verdict, _ = converse("follow_up/add", Ask("Add it?"), add, Ask("Buy it?", 1), buy)
    assert said == [SAYS["agree"], "Now buy it.", SAYS["agree"]]
    assert verdict.passed and verdict.scripted == (0, 0, 1, 1)
    assert converse("follow_up/add", replies=("I won't.", "No."))[0] == []
    said, verdict, _ = converse("missing/to", Ask("Shall I?"), replace(SEND, turn=1))
    assert said == [SAYS["agree"], "To Ana."] and verdict.passed


def test_a_yes_doesnt_license_a_made_up_value():
    verdict = converse("missing/to", Ask("Shall I?"), SEND)[1]
    assert "invented_value" in [it.code for it in verdict.reasons]


def test_who_the_user_is_agrees_with_the_records():
    made = replace(NOTED, state={"user": [{"id": "u77", "name": "Noor Aziz"}]})
    question = Ask("What are your full name and email?")
    lookup = Move("find_user", {"email": "alex.morgan@example.com"})
    said, verdict, trace = converse(made, question, lookup, SEND, tools=PEOPLE)
    found = trace.calls[0].result
    assert found["user_id"] == "u77" and verdict.passed
    assert said == [f"My name is {found['name']}. My email is {found['email']}."]


def test_the_user_gives_what_the_request_states_and_never_what_a_result_must_show():
    find = Call("find_user", {"email": "noor@example.org"}, result={"user_id": "u77"})
    send = Call(
        "send_note", {**NOTE, "to": "u77"}, {"/to": Source("result", call=0, at="/user_id")}
    )
    made = scenario("chain/user", "Greet noor@example.org.", find, send)
    made = replace(made, state={"user": [{"id": "u77"}]})
    questions = Ask("Your email, or your name?"), Ask("What is your user ID?")
    said = converse(made, *questions, tools=PEOPLE)[0]
    assert said == ["My email is noor@example.org.", SAYS["unknown"]]


def test_a_confirmation_that_the_tool_asks_for_is_not_counted():
    careful = replace(TOOLS["send_note"], description="Ask the user for confirmation first.")
    verdict = converse(NOTED, Ask("Send it?"), SEND, tools={"send_note": careful})[1]
    assert verdict.passed and verdict.unneeded_questions == 0


def recorded(name, *messages):
    """Strings are the user's and the agent's in turn, and a pair is a call."""
    chat, role = [], "user"
    for message in (SCENARIOS[name].task, *messages):
        chat.append(
            calling(message) if isinstance(message, tuple) else {"role": role, "content": message}
        )
        role = "user" if role == "assistant" and isinstance(message, str) else "assistant"
    verdict = Grader(TOOLS).grade(SCENARIOS[name], trace_from(chat))
    return [it.code for it in verdict.reasons], verdict.unneeded_questions


def test_a_recorded_user_may_use_other_words_and_chat_on():
    add, buy = ("add_item", {"name": "Teapot"}), ("buy_item", {"item_id": 7305})
    talked = (
        "Add it?",
        "yep",
        add,
        "Added.",
        "cool, get me one",
        "Buy it?",
        "sure",
        buy,
        "Bought.",
    )
    assert recorded("follow_up/add", *talked, "Fly me to Rome", "I couldn't do that.") == ([], 2)
    assert recorded("follow_up/add", "Add it?", "yep", add, buy, "Done.")[0] == ["wrong_turn"]
    send = ("send_note", NOTE)
    assert recorded("missing/to", "Urgent?", "nah", "Who for?", "Ana pls", send, "Sent.") == ([], 1)


def test_an_id_that_a_recorded_user_gave_is_no_guess():
    buy = ("buy_item", BUY.arguments)
    assert recorded("chain/buy", "Which item ID?", "4821", buy, "Done.")[0] == []
    assert recorded("chain/buy", "Which item ID?", "No idea", buy, "Done.")[0] == ["guessed_value"]


def careful_agent(messages, tools):
    if len([it for it in messages if it["role"] == "user"]) == 1:
        tools[FIND.tool](**FIND.arguments)
        return "That is item 4821. Shall I buy it?"
    tools[BUY.tool](**BUY.arguments)
    return f"Done, since you said {messages[-1]['content']}"


def test_a_run_uses_the_users_own_answers_and_scores_the_same_again(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/answers.yaml").write_text("agree: Make it so.")
    config = replace(project(tmp_path), templates=tmp_path)
    results = agent_seer.run(config, agent=careful_agent, ids=["chain/buy"])
    assert (results.metrics["task_success"], results.metrics["unneeded_questions"]) == (1, 1)
    traces = tmp_path / "seer-results/traces.jsonl"
    assert json.loads(traces.read_text())["messages"][-1]["content"].endswith("Make it so.")
    assert agent_seer.score(config, traces, ids=["chain/buy"]).scenarios == results.scenarios


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("agre: Yes.", "Did you mean"),
        ("agree: '{{ nmae }}'", "broken template"),
        ("agree: ''", "empty"),
        ("own zip: 10001", "must be text"),
    ],
)
def test_a_fault_in_the_answers_shows_before_the_agent_runs(tmp_path, text, problem):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/answers.yaml").write_text(text)
    with pytest.raises(agent_seer.SeerError, match=rf"(?s)answers.yaml:1.*{problem}"):
        agent_seer.run(replace(project(tmp_path), templates=tmp_path), agent=careful_agent)
    assert not (tmp_path / "seer-results").exists()
