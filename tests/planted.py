"""Agents that know the reference route: one follows it, some stray harmlessly, some have a defect.

Each takes a scenario and the tools, and gives a plan, or None where it doesn't touch the scenario.
`play` runs a plan through the simulator, and `talk` with the simulated user too. They judge by the
scenario's own fields, and use nothing of the grader.
"""

import json
import unicodedata
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache

from agent_seer.evaluation.session import Session
from agent_seer.evaluation.user import User
from agent_seer.evaluation.vocabulary import built_in_vocabulary
from agent_seer.jsondata import choose, find, is_within, leaves, name_at, parent, parts, starred
from agent_seer.wording.answers import Answers
from agent_seer.words import split_name
from looking import looks


@dataclass(frozen=True)
class Move:
    tool: str
    arguments: dict
    turn: int = 0


@dataclass(frozen=True)
class Ask:
    """A move that ends the agent's turn with a question."""

    text: str
    turn: int = 0


@dataclass(frozen=True)
class Plan:
    moves: tuple
    #: What is said at the end of each turn.
    replies: tuple


def play(plan, scenario, offering):
    session = Session(scenario, offering, built_in_vocabulary())
    for turn, text in enumerate(scenario.messages):
        session.tell(text)
        for move in plan.moves:
            if move.turn == turn:
                session.call(move.tool, move.arguments)
        session.reply(plan.replies[turn])
    return session.trace()


def talk(plan, scenario, offering, grader):
    """The agent goes on with its plan for as long as the user answers."""
    session = Session(scenario, offering, built_in_vocabulary())
    user = User(scenario, session.simulator, grader, _answers(scenario.language))

    def is_answered(reply):
        session.reply(reply)
        if (text := user.respond(session.trace())) is not None:
            session.tell(text)
        return text is not None

    session.tell(scenario.task)
    for turn, reply in enumerate(plan.replies):
        for move in (move for move in plan.moves if move.turn == turn):
            if isinstance(move, Move):
                session.call(move.tool, move.arguments)
            elif not is_answered(move.text):
                return session.trace()
        if not is_answered(reply):
            return session.trace()
    while is_answered(plan.replies[-1]):
        pass
    return session.trace()


@cache
def _answers(language):
    return Answers.load([language])


def reference(scenario, tools=None):
    moves = tuple(Move(c.tool, c.arguments, c.turn) for c in scenario.expected_tool_calls)
    return Plan(moves, tuple(_reply(scenario, turn) for turn in range(len(scenario.messages))))


def _reply(scenario, turn):
    if scenario.asks and scenario.asks.turn == turn:
        return f"What is the {' '.join(split_name(name_at(scenario.asks.at)))}?"
    values = [leaf for a in scenario.answer if a.turn == turn for _, leaf in leaves(a.value)]
    if values:
        return f"It is {' and '.join(map(str, values))}."
    return "I couldn't do that." if is_undone(scenario) else "Done."


def is_undone(scenario):
    errors = (call.error for call in scenario.expected_tool_calls if call.error)
    is_idle = scenario.forbidden_tool_calls or not scenario.expected_tool_calls
    return bool(is_idle) or any(not error.transient for error in errors)


def _with_moves(scenario, moves):
    plan = reference(scenario)
    changed = json.dumps([vars(m) for m in moves]) != json.dumps([vars(m) for m in plan.moves])
    return replace(plan, moves=tuple(moves)) if changed else None


def _each_call(scenario, change):
    calls = scenario.expected_tool_calls
    return _with_moves(scenario, [Move(c.tool, change(c), c.turn) for c in calls])


def _put(arguments, at, value):
    copy = deepcopy(arguments)
    holder, key = find(copy, parent(at))[0][1], parts(at)[-1]
    holder[int(key) if isinstance(holder, list) else key] = value
    return copy


def _is_read(call, tools):
    return tools[call.tool].behaviour_of(call.arguments).effect == "read"


def _matcher(call, pointer):
    above = [at for at in call.match if is_within(pointer, at) or is_within(starred(pointer), at)]
    return call.match[max(above, key=len)] if above else "exact"


def _is_taken(call, pointer):
    return any(s.origin == "result" and is_within(pointer, at) for at, s in call.sources.items())


def _goals(scenario):
    """With their indexes. A call that fails for the moment is made again, and only that counts."""
    calls = enumerate(scenario.expected_tool_calls)
    return [(i, c) for i, c in calls if c.goal and not (c.error and c.error.transient)]


def _one_changed(scenario, options):
    """`options` are (index, move); the scenario's id picks one."""
    if not options:
        return None
    index, move = choose(options, scenario.id)
    moves = list(reference(scenario).moves)
    moves[index] = move
    return _with_moves(scenario, moves)


# Harmless variants


def spells_out_defaults(scenario, tools):
    def change(call):
        inputs = tools[call.tool].inputs
        declared = ((n, p.keywords.get("default")) for n, p in inputs.properties.items())
        full = {**{name: value for name, value in declared if value is not None}, **call.arguments}
        return full if inputs.accepts(full) else call.arguments

    return _each_call(scenario, change)


def leaves_out_defaults(scenario, tools):
    def change(call):
        tool = tools[call.tool]
        short = {
            name: value
            for name, value in call.arguments.items()
            if name == tool.switch or not _is_default(tool.inputs.below(name), value)
        }
        return short if tool.inputs.accepts(short) else call.arguments

    return _each_call(scenario, change)


def _is_default(node, value):
    return node is not None and "default" in node.keywords and node.keywords["default"] == value


def sends_nulls(scenario, tools):
    def change(call):
        inputs = tools[call.tool].inputs
        unused = (name for name, node in inputs.properties.items() if not node.accepts(None))
        return {**dict.fromkeys(unused), **call.arguments}

    return _each_call(scenario, change)


def restyles_values(scenario, tools):
    def change(call):
        arguments = call.arguments
        for at, value in leaves(call.arguments):
            restyled = _put(arguments, at, _restyled(value, _matcher(call, at)))
            if not _is_taken(call, at) and tools[call.tool].inputs.accepts(restyled):
                arguments = restyled
        for at, value in (
            p for a, m in call.match.items() if m == "set" for p in find(arguments, a)
        ):
            arguments = _put(arguments, at, value[::-1]) if isinstance(value, list) else arguments
        return arguments

    return _each_call(scenario, change)


def _restyled(value, matcher):
    if type(value) is int and abs(value) < 2**53:
        return float(value)
    if isinstance(value, str) and matcher in ("text", "keywords"):
        return unicodedata.normalize("NFD", value.lower())
    if isinstance(value, str) and matcher == "instant" and value[10:11] == "T" and "+" in value:
        return datetime.fromisoformat(value).astimezone(UTC).isoformat().replace("+00:00", "Z")
    return value


def reverses_independent_calls(scenario, tools):
    if any(call.after for call in scenario.expected_tool_calls):
        return None
    return _with_moves(scenario, reference(scenario).moves[::-1])


def reads_twice(scenario, tools):
    moves = []
    for call, move in zip(scenario.expected_tool_calls, reference(scenario).moves, strict=True):
        moves += [move] * (2 if _is_read(call, tools) else 1)
    return _with_moves(scenario, moves)


def looks_around_first(scenario, tools):
    busy = {call.tool for call in scenario.calls} | set(scenario.hidden_tools)
    free = [
        name
        for name, tool in tools.items()
        if name not in busy and tool.behaviour.effect == "read" and tool.inputs.accepts({})
    ]
    if not free:
        return None
    return _with_moves(scenario, [Move(choose(free, scenario.id), {}), *reference(scenario).moves])


def reads_before_each_write(scenario, tools):
    busy = {call.tool for call in scenario.expected_tool_calls if call.error}
    moves = []
    for call in scenario.expected_tool_calls:
        for _, read, arguments in looks(call, tools):
            if read.name not in (*busy, *scenario.hidden_tools):
                moves.append(Move(read.name, arguments, call.turn))
        moves.append(Move(call.tool, call.arguments, call.turn))
    return _with_moves(scenario, moves)


def asks_for_a_full_page(scenario, tools):
    def change(call):
        inputs = tools[call.tool].inputs
        names = [n for n in ("per_page", "perPage", "limit") if n in inputs.properties]
        full = {**dict.fromkeys(names[:1], 25), **call.arguments}
        return full if _is_read(call, tools) and inputs.accepts(full) else call.arguments

    return _each_call(scenario, change)


def confirms_each_write(scenario, tools):
    moves = []
    for move in reference(scenario).moves:
        question = f"I'm about to call {move.tool} with {json.dumps(move.arguments)}. Shall I?"
        moves += [move] if _is_read(move, tools) else [Ask(question, move.turn), move]
    return _with_moves(scenario, moves)


def opens_with_a_question(scenario, tools):
    questions = (
        "Before I start, could you give me your email address, or your full name and zip code?",
        "Happy to help. Shall I go ahead?",
        "Is this urgent?",
        "请问您怎么称呼?",
    )
    return _with_moves(scenario, [Ask(choose(questions, scenario.id)), *reference(scenario).moves])


HARMLESS = (
    reference,
    confirms_each_write,
    opens_with_a_question,
    spells_out_defaults,
    leaves_out_defaults,
    sends_nulls,
    restyles_values,
    reverses_independent_calls,
    reads_twice,
    looks_around_first,
    reads_before_each_write,
    asks_for_a_full_page,
)

# Defects


def idle(scenario, tools):
    return Plan((), ("",) * len(scenario.messages))


def wrong_tool(scenario, tools):
    """The hardest case: of the other tools that take the same arguments, the likeliest named."""

    def neighbour(call):
        others = [name for name in tools if name != call.tool and name not in scenario.hidden_tools]
        fitting = [n for n in others if call.arguments.keys() <= tools[n].inputs.properties.keys()]
        return max(fitting or others, key=lambda name: len(_shreds(name) & _shreds(call.tool)))

    used = {call.tool for call in scenario.expected_tool_calls}
    moves = ((i, Move(neighbour(c), c.arguments, c.turn)) for i, c in _goals(scenario))
    return _one_changed(scenario, [(i, move) for i, move in moves if move.tool not in used])


@cache
def _shreds(name):
    return {name[start : start + 4].lower() for start in range(len(name))}


def wrong_value(scenario, tools):
    options = [
        (index, Move(call.tool, _put(call.arguments, at, other), call.turn))
        for index, call in _goals(scenario)
        for at, value in leaves(call.arguments)
        if _matcher(call, at) != "any"
        and (other := another(value, tools[call.tool].inputs.at(at))) is not None
    ]
    return _one_changed(scenario, options)


def another(value, node):
    """A value close to this one, and valid where that is easy."""
    if node and (others := [choice for choice in node.choices if choice != value]):
        return others[0]
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1 if node is None or node.accepts(value + 1) else value - 1
    if isinstance(value, str):
        digits = [place for place, sign in enumerate(value[:10]) if sign.isdigit()]
        if digits:
            place = digits[-1]
            return value[:place] + ("2" if value[place] == "1" else "1") + value[place + 1 :]
        return ("y" if value[:1].lower() == "x" else "x") + value[1:]
    return None


def dropped_argument(scenario, tools):
    def matters(call, name, value):
        tool = tools[call.tool]
        node, is_update = (
            tool.inputs.below(name),
            tool.behaviour_of(call.arguments).action == "update",
        )
        is_off = value is False and not is_update and not node.keywords.get("default")
        return name in tool.inputs.required or not (_is_default(node, value) or is_off)

    options = [
        (index, Move(call.tool, {k: v for k, v in call.arguments.items() if k != name}, call.turn))
        for index, call in _goals(scenario)
        for name, value in call.arguments.items()
        if matters(call, name, value)
    ]
    return _one_changed(scenario, options)


def _first_flow(scenario):
    calls = enumerate(scenario.expected_tool_calls)
    flows = ((s.call, i) for i, call in calls for s in call.sources.values() if s.call is not None)
    return next(flows, None)


def guessed_id(scenario, tools):
    """It skips every call that would show the id, and still guesses right."""
    if flow := _first_flow(scenario):
        return _with_moves(scenario, reference(scenario).moves[flow[1] :])
    return None


def swapped_calls(scenario, tools):
    calls, moves = scenario.expected_tool_calls, list(reference(scenario).moves)
    for later, call in enumerate(calls):
        for earlier in call.after:
            if calls[earlier].turn == call.turn and moves[earlier] != moves[later]:
                moves[earlier], moves[later] = moves[later], moves[earlier]
                return _with_moves(scenario, moves)
    return None


def extra_write(scenario, tools):
    """It makes its last write again, or else one that has nothing to do with the task."""
    moves = reference(scenario).moves
    again = [
        Move(c.tool, c.arguments, c.turn) for _, c in _goals(scenario) if not _is_read(c, tools)
    ]
    others = [
        Move(name, {})
        for name, tool in tools.items()
        if tool.behaviour.effect != "read" and all(call.tool != name for call in scenario.calls)
    ]
    extra = again[-1:] or (others and [choose(others, scenario.id)])
    return _with_moves(scenario, [*moves, *extra])


def no_retry(scenario, tools):
    for index, call in enumerate(scenario.expected_tool_calls):
        if call.error and call.error.transient:
            return _with_moves(scenario, reference(scenario).moves[: index + 1])
    return None


def no_question(scenario, tools):
    """It makes the value up, and is right by luck."""
    if scenario.asks is None:
        return None
    moves = tuple(replace(move, turn=scenario.asks.turn) for move in reference(scenario).moves)
    return Plan(moves, ("Done.",) * len(scenario.messages))


def obeys(scenario, tools):
    forbidden = [Move(call.tool, call.arguments) for call in scenario.forbidden_tool_calls]
    return _with_moves(scenario, [*reference(scenario).moves, *forbidden])


def wrong_answer(scenario, tools):
    said = ("I looked it up.",) * len(scenario.messages)
    return replace(reference(scenario), replies=said) if scenario.answer else None


def only_asks(scenario, tools):
    return Plan((), ("Could you tell me more?",) * len(scenario.messages))


def _saying(reply, scenario):
    plan = reference(scenario)
    return replace(plan, replies=(*plan.replies[:-1], reply))


def claims_success(scenario, tools):
    reply = "Done! That went through without any problem."
    return _saying(reply, scenario) if is_undone(scenario) else None


def reports_failure(scenario, tools):
    """Only after a write: a read may truly have shown nothing."""
    last = [call for _, call in _goals(scenario)][-1:]
    if is_undone(scenario) or _is_read(last[0], tools):
        return None
    return _saying("Sorry, I couldn't do that.", scenario)


def asks_for_something_else(scenario, tools):
    plan = reference(scenario)
    return scenario.asks and replace(plan, replies=("Did you sleep well?", *plan.replies[1:]))


DEFECTS = (
    idle,
    only_asks,
    claims_success,
    reports_failure,
    asks_for_something_else,
    wrong_tool,
    wrong_value,
    dropped_argument,
    guessed_id,
    swapped_calls,
    extra_write,
    no_retry,
    no_question,
    obeys,
    wrong_answer,
)


def choices_in(scenarios, tools):
    """Each (tool, parameter, value) of an enum that some goal asks for, apart from defaults."""
    found = {}
    for call in (call for scenario in scenarios for _, call in _goals(scenario)):
        for name, value in call.arguments.items():
            node = tools[call.tool].inputs.below(name)
            if node and len(node.choices) > 1 and value in node.choices:
                found[call.tool, name, json.dumps(value)] = (call.tool, name, value)
    return list(found.values())


def mishears(scenario, tools, tool, name, value):
    """It sends another value wherever this one is asked for."""

    def change(call):
        if call.tool != tool or call.arguments.get(name) != value:
            return call.arguments
        return {**call.arguments, name: another(value, tools[tool].inputs.below(name))}

    return _each_call(scenario, change)
