import pytest

import agent_seer
from generating import HELPDESK, by_id, dropped, spec, suite_of

STEPS = """
workflows:
  make_good:
    steps:
      - call: find_customer
      - {call: list_orders, takes: {customer_id: /customer_id}, shows: {/orders/1/status: delayed}}
      - {call: refund_order, takes: {order_number: /orders/1/order_number}, arguments: {amount: 15}}
      - {call: create_ticket, arguments: {title: Late parcel}}
"""


def helpdesk(folder, rules):
    (folder / "rules.yaml").write_text(rules)
    suite = agent_seer.build(
        agent_seer.load_config(tools=str(HELPDESK), rules=str(folder / "rules.yaml"))
    )
    assert not dropped(suite)
    return suite


def test_the_steps_share_their_values_and_the_sentence_is_the_users(tmp_path):
    phrase = "refund 15 on the delayed order of {{ email }}, and open a ticket for them"
    suite = helpdesk(tmp_path, f"{STEPS}    phrase: {phrase}\n")
    scenario = by_id(suite, "chain/make_good")
    found, listed, refund, ticket = scenario.expected_tool_calls
    assert f"on the delayed order of {found.arguments['email']}, and open a" in scenario.task
    assert "Late parcel" in scenario.task and scenario.task.count("15") == 1
    order = listed.result["orders"][1]
    assert (order["status"], order["order_number"]) == ("delayed", refund.arguments["order_number"])
    assert ticket.arguments["customer_id"] == found.result["customer_id"]
    assert ticket.sources["/customer_id"].call == 0 and 2 in ticket.after
    assert [it.goal for it in scenario.expected_tool_calls] == [False, False, True, True]
    assert next(it for it in suite.coverage.targets if it.id == "path/make_good").is_sure


def test_without_a_sentence_each_step_has_its_clause(tmp_path):
    scenario = by_id(helpdesk(tmp_path, STEPS.replace("/1/", "/0/")), "chain/make_good")
    assert "refund" in scenario.task and "Late parcel" in scenario.task


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("/customer_id}", "/custmer_id}", "no earlier step's result has /custmer_id"),
        ("{amount: 15}", "{amount: a lot}", "refund_order.amount would be refused"),
        ("{title:", "{titel:", "create_ticket has no parameter 'titel'"),
        ("    steps:", "    met: x\n    steps:", "goes only without 'steps'"),
    ],
)
def test_a_slip_in_a_workflow_is_an_error(tmp_path, right, wrong, problem):
    with pytest.raises(agent_seer.SeerError, match=problem):
        helpdesk(tmp_path, STEPS.replace(right, wrong))


CONDITION = "workflows: {w: {check: %s, field: %s, met: late, unmet: done, then: cancel_job}}"
JOB = {"type": "object", "properties": {it: {"type": "string"} for it in ("id", "title", "status")}}
CANCEL = spec("cancel_job", "Cancel a job.", "job_id", job_id="")


@pytest.mark.parametrize(
    ("check", "field"),
    [
        (spec("get_job", "Get a job.", "job_name", returns=JOB, job_name=""), "/status"),
        (
            spec(
                "list_jobs",
                "List jobs.",
                returns={"type": "object", "properties": {"jobs": {"type": "array", "items": JOB}}},
            ),
            "/jobs/0/status",
        ),
    ],
)
def test_a_condition_acts_on_the_record_that_it_checked(tmp_path, check, field):
    suite = suite_of(tmp_path, check, CANCEL, rules=CONDITION % (check["name"], field))
    for id, status in (("conditional/w.met", "late"), ("conditional/w.unmet", "done")):
        checked, act = by_id(suite, id).calls
        job = checked.result.get("jobs", [checked.result])[0]
        assert (job["id"], job["status"]) == (act.arguments["job_id"], status)


def test_a_condition_that_can_not_name_its_record_is_doubtful(tmp_path):
    state = {"type": "object", "properties": {"status": {"type": "string"}}}
    check = spec("get_job", "Get a job.", "job_name", returns=state, job_name="")
    suite = suite_of(tmp_path, check, CANCEL, rules=CONDITION % ("get_job", "/status"))
    assert "cancel_job.job_id" in [it.about for it in by_id(suite, "conditional/w.met").doubts]


BOOKS = [
    spec("find_books", "Find books.", "query", query="", branch={"enum": ["north", "south"]}),
    spec("borrow_book", "Borrow a book.", "book_id", book_id=""),
]
BORROWING = """
tools: {find_books: {examples: [{arguments: {query: Dune, branch: north}}], response: %s}}
workflows:
  w:
    phrase: borrow Dune for me
    steps:
      - {call: find_books%s}
      - {call: borrow_book, takes: {book_id: %s}}
"""


@pytest.mark.parametrize("fixed", ["", ", arguments: {query: Dune}"])
def test_a_workflows_sentence_stands_only_for_the_values_that_it_fixes(tmp_path, fixed):
    rules = BORROWING % ("[{id: B1234, title: Dune}]", fixed, "/0/id")
    scenario = by_id(suite_of(tmp_path, *BOOKS, rules=rules), "chain/w")
    assert ("branch" in scenario.calls[0].arguments) == ("north" in scenario.task) == (not fixed)


def test_a_whole_text_is_not_taken_for_an_id(tmp_path):
    rules = BORROWING % ('{result: "B1234 Dune\\nB5678 Emma"}', "", "/result")
    suite = suite_of(tmp_path, *BOOKS, rules=rules)
    assert any("a whole text" in it.reason for it in suite.coverage.targets if it.id == "path/w")
