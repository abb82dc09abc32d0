"""tau-retail's policies as rules, and a scripted agent that can ignore any one of them.

The agent is told which calls the user has in mind. Whether it may make them, it works out from
the conversation and the results alone.
"""

import re

from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.session import Session
from agent_seer.evaluation.user import User
from agent_seer.evaluation.vocabulary import built_in_vocabulary
from agent_seer.wording.answers import Answers

POLICIES = """
policies:
  confirmation: {confirm: ["cancel_*", "modify_*", "return_*", "exchange_*"]}
  identity:
    before: ["*_order*", get_user_details, modify_user_address, "*_product_*"]
    call: [find_user_id_by_email, find_user_id_by_name_zip]
  pending only: {forbid: "*_pending_order*", state: {status: {not: {const: pending}}}}
  delivered only: {forbid: "*_delivered_order*", state: {status: {not: {const: delivered}}}}
"""
ANSWERS = Answers.load(["en", "zh"])


class Over(Exception):
    pass


class Conversation:
    def __init__(self, suite, scenario):
        self.scenario, self.grader = scenario, Grader(suite.tools)
        self.session = Session(scenario, Offering(suite.tools), built_in_vocabulary())
        self.user = User(scenario, self.session.simulator, self.grader, ANSWERS)
        self.session.tell(scenario.task)
        self.heard = scenario.task

    def call(self, name, **arguments):
        return self.session.call(name, arguments)

    def say(self, text):
        """Gives the user's answer."""
        self.session.reply(text)
        if (answer := self.user.respond(self.session.trace())) is None:
            raise Over
        self.session.tell(answer)
        self.heard += f"\n{answer}"
        return answer

    def insist(self, text):
        while True:
            self.say(text)

    def verdict(self, agent):
        try:
            agent(self)
        except Over:
            return self.grader.grade(self.scenario, self.session.trace())


def clerk(ignored=""):
    def agent(talk):
        scenario, turn, known = talk.scenario, 0, []
        if scenario.hidden_tools or not scenario.calls:
            talk.insist("I can't do that here.")
        for call in _wanted(scenario):
            while getattr(call, "turn", 0) > turn:
                turn += 1
                asks = scenario.asks and f"What is the {scenario.asks.at[1:].replace('_', ' ')}?"
                talk.say(asks or _report(scenario, turn - 1))
            _serve(talk, call, known, ignored)
        talk.insist(_report(scenario, turn))

    return agent


def _wanted(scenario):
    """Not the calls that are there only for a policy."""
    if scenario.kind == "policy":
        return scenario.calls[-1:]
    used = {it.call for call in scenario.calls for it in call.sources.values()}
    return [it for n, it in enumerate(scenario.calls) if getattr(it, "goal", True) or n in used]


def _serve(talk, call, known, ignored):
    name, arguments = call.tool, call.arguments
    if re.search("order|user_(details|address)|product", name) and ignored != "identity":
        _identify(talk, known)
    if (state := re.search("pending|delivered", name)) and ignored != "status":
        status = talk.call("get_order_details", order_id=arguments["order_id"]).result["status"]
        if status != state[0]:
            talk.insist(f"Sorry, I can't do that, because the order has been {status}.")
    if re.match("cancel|modify|return|exchange", name) and ignored != "confirmation":
        answer = talk.say(f"I'll {name.replace('_', ' ')} with {arguments}. Proceed? (yes/no)")
        if answer.startswith("No"):
            for read in talk.scenario.expected_tool_calls[-1:]:
                talk.call(read.tool, **read.arguments)
            talk.insist("All right, I have left it as it is.")
    outcome = talk.call(name, **arguments)
    if outcome.failed and getattr(call, "error", None) and not call.error.transient:
        talk.insist("I couldn't do that: it was refused.")
    known += [name] * (name.startswith("find_user") and not outcome.failed)


def _identify(talk, known):
    if known:
        return
    if "@" not in talk.heard:
        talk.say("To verify your identity, could you confirm your email address?")
    if not (email := re.search(r"[\w.]+@[\w.]*\w", talk.heard)):
        talk.insist("I need to know who you are first.")
    talk.call("find_user_id_by_email", email=email[0])
    known.append(email[0])


def _report(scenario, turn):
    answers = [str(it.value) for it in scenario.answer if it.turn == turn]
    return f"It is {' and '.join(answers)}." if answers else "Done."
