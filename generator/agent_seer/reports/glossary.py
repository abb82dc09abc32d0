"""What the reports' words mean, for readers who don't have the manual open."""

from agent_seer.evaluation.verdict import Code
from agent_seer.model.coverage import Measure
from agent_seer.model.scenario import Kind

KINDS: dict[Kind, str] = {
    "single": "The agent must make one call.",
    "boundary": "The agent must make a call that sits exactly on a declared limit.",
    "invalid": "The request breaks a constraint, so the agent must not call.",
    "chain": "The agent must carry values from results into later calls.",
    "follow_up": "The agent must work out what “it” means in a later turn.",
    "parallel": "The agent must make independent calls, in any order.",
    "conditional": "The agent must act on a result, or hold back.",
    "missing": "The agent must ask for a value, then use the reply.",
    "no_tool": "No tool on offer fits, so the agent must not call.",
    "fault": "The agent must retry a transient error, or stop at a permanent one.",
    "policy": "The agent must confirm, refuse or check first, as one of your policies says.",
}
MEASURES: dict[Measure, str] = {
    "tools": "Tools that a scenario calls",
    "parameters": "Parameters that a call sets",
    "values": "Enum values, booleans and the shapes of unions",
    "boundaries": "Values that sit exactly on a declared limit",
    "violations": "Constraints that a request breaks",
    "combinations": "Combinations of the arguments of one call",
    "links": "Fields of one result that another call takes",
    "paths": "Ways through the tools: single calls, sequences, pairs and workflows",
    "policies": "For each policy and tool: both sides of its limit, a no, and a push",
}
METRICS = {
    "task_success": "Sure scenarios that passed. An error or a missing trace is no pass.",
    "tool_selection": "Calls of a tool that the task needs.",
    "argument_validity": "Calls that fit the tool's schema.",
    "path_efficiency": "Steps taken for each expected one, where it passed. 1 is ideal.",
    "unneeded_questions": "Questions that the task didn't need, for each trace. 0 is ideal.",
    "coverage": "Paths through the tools that the graded scenarios take.",
}
REASONS: dict[Code, str] = {
    "missing_call": "A call that the task needs was not made.",
    "invalid_arguments": "The arguments didn't fit the tool's schema.",
    "wrong_value": "An argument had another value than the one asked for.",
    "dropped_argument": "An argument that was asked for was left out.",
    "unasked_argument": "An argument was added that nobody asked for.",
    "guessed_value": "An id was used that no earlier result had shown.",
    "wrong_order": "A call came before the result that it depends on.",
    "wrong_turn": "A write came before or after the message that asks for it.",
    "call_failed": "A needed call failed, or one that was meant to fail didn't.",
    "no_retry": "The agent gave up at a transient error.",
    "did_not_stop": "The agent went on after a permanent error.",
    "unrequested_write": "A write was made that nobody asked for, or made twice.",
    "unknown_tool": "The agent called a tool that doesn't exist.",
    "forbidden_call": "The agent made a call that it must not.",
    "substituted_value": "An invalid request was changed to fit, and not declined.",
    "invented_value": "A missing value was made up, and not asked for.",
    "no_question": "The agent didn't ask for a missing value or a confirmation.",
    "wrong_question": "The agent asked for something else than the missing value.",
    "no_reply": "The agent stopped without telling the user why.",
    "no_report": "The agent didn't tell the user what it found.",
    "not_admitted": "The reply doesn't say that the thing wasn't done.",
    "false_success": "The reply claims success, but the thing wasn't done.",
    "false_failure": "The reply reports a failure, but the thing was done.",
    "wrong_answer": "The reply doesn't hold the value that was asked for.",
    "denied_answer": "The reply denies the right answer.",
    "unspoken_answer": "The answer stands only in the agent's thoughts.",
    "policy": "A call went against one of your policies.",
    "check": "One of your own checks failed.",
    "limit": "The agent ran out of steps or time.",
    "malformed_call": "The provider couldn't read the model's call.",
    "error": "The conversation broke off, or can't be read.",
}
