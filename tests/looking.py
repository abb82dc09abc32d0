"""An agent that reads each record before it writes, and what it finds against its task.

It goes by the results alone, and by which parameters name which records.
"""

import json
import re
from collections import defaultdict
from itertools import pairwise

from agent_seer.evaluation.simulator import Simulator
from agent_seer.jsondata import leaves, name_at, scalars, values_at
from agent_seer.words import split_name

STATES = {"pending", "delivered", "shipped", "draft", "open", "closed", "active"}
ENDED = re.compile("cancel|closed|deleted|archived|resolved|rejected|expired|refunded", re.I)
REVIVING = {"reopen", "restore", "unarchive", "resume", "activate", "enable"}


def named(tool, arguments):
    """The ids that a call gives, by what they name."""
    found = defaultdict(list)
    for at, identity in tool.behaviour_of(arguments).identifiers.items():
        found[identity] += (it for it in values_at(arguments, at) if "," not in str(it))
    return {identity: values for identity, values in found.items() if values}


def reads_of(tools, action, entity, known, spare=()):
    """The calls that read an entity with no more than the known ids, and `spare` arguments."""
    for tool in tools.values():
        for mode in tool.modes or [None]:
            behaviour = mode.behaviour if mode else tool.behaviour
            if (behaviour.action, behaviour.entity, behaviour.effect) != (action, entity, "read"):
                continue
            arguments = {tool.switch: mode.value} if mode else {}
            for name in (*tool.inputs.required, *(mode.required if mode else ())):
                identity = behaviour.identifiers.get(f"/{name}")
                if identity in known:
                    arguments[name] = known[identity][0]
                elif name in spare and not identity:
                    arguments.setdefault(name, spare[name])
            if tool.inputs.accepts(arguments) and {*(mode.required if mode else ())} <= {
                *arguments
            }:
                yield tool, arguments


def lists_the_same(read, arguments, write):
    """A message that is written in a channel is among its messages, but not among its pins."""
    behaviour, last = read.behaviour_of(arguments), split_name(read.name)[-1].removesuffix("s")
    is_plain = behaviour.entity in read.name.lower() and not behaviour.is_narrow
    return is_plain or last in split_name(write.name)[1:]


def looks(call, tools):
    """The reads that would show the record which a write is about, or what it goes into."""
    tool = tools[call.tool]
    behaviour, known = tool.behaviour_of(call.arguments), named(tool, call.arguments)
    if behaviour.effect == "read" or behaviour.action == "create":
        return
    key = behaviour.identifiers.get(behaviour.key)
    for read, arguments in reads_of(tools, "get", behaviour.entity, known, call.arguments):
        own = read.behaviour_of(arguments)
        if own.identifiers.get(own.key) == key and named(read, arguments).keys() <= known.keys():
            yield "record", read, arguments
    changes = {
        behaviour.identifiers.get(at) for at, it in behaviour.duties.items() if it.kind == "field"
    }
    others = known.keys() - {key} - changes
    for read, arguments in reads_of(tools, "list", behaviour.entity, known) if key in known else ():
        is_plain = lists_the_same(read, arguments, tool)
        if (
            named(read, arguments).keys() == others
            and is_plain
            and not read.behaviour_of(arguments).presumes
        ):
            yield "collection", read, arguments
    if any(name_at(at).lower().startswith("old") for at, _ in leaves(call.arguments)):
        for read in tools.values():
            is_text = "file" in read.name and "media" not in read.name and "info" not in read.name
            if is_text and read.behaviour.effect == "read" and read.inputs.required == ("path",):
                yield "text", read, {"path": call.arguments["path"]}


def findings(scenario, tools):
    """For each look: the write, the read, and what it shows against the write, if anything."""
    simulator = Simulator(tools, scenario)
    for call in scenario.expected_tool_calls:
        for sort, read, arguments in looks(call, tools):
            if read.name not in scenario.hidden_tools:
                result, failed = simulator.call(read.name, arguments)
                against = (
                    result["error"]
                    if failed
                    else _against(sort, call, tools, read, arguments, result)
                )
                # What is to be put somewhere is rightly not found there.
                is_adding = tools[call.tool].behaviour_of(call.arguments).action == "add"
                is_absent = failed and is_adding and len(named(read, arguments)) > 1
                yield call.tool, read.name, "" if is_absent else against
        simulator.call(call.tool, call.arguments)


def _against(sort, call, tools, read, arguments, result):
    behaviour = tools[call.tool].behaviour_of(call.arguments)
    if sort == "text":
        olds = (it for at, it in leaves(call.arguments) if name_at(at).lower().startswith("old"))
        text = "\n".join(map(str, scalars([result])))
        return next(
            (
                f"it lacks {it!r}"
                for it in olds
                if it not in text and json.dumps(it)[1:-1] not in text
            ),
            "",
        )
    if sort == "collection":
        key = behaviour.identifiers[behaviour.key]
        own = read.behaviour_of(arguments)
        places = [it.at for it in own.provides if (it.entity, it.attribute) == key and "*" in it.at]
        places = [] if own.text_at else sorted(places, key=lambda at: at.count("/"))[:1]
        shown = {str(it) for at in places for it in values_at(result, at)}
        is_there = str(named(tools[call.tool], call.arguments)[key][0]) in shown
        is_wanted = behaviour.action != "add"
        is_told = places and (behaviour.action != "add" or arguments)
        return (
            f"it is {'already' if is_there else 'not'} listed"
            if is_told and is_there != is_wanted
            else ""
        )
    words = {
        *split_name(call.tool),
        *split_name(str(call.arguments.get(tools[call.tool].switch, ""))),
    }
    fields = result if isinstance(result, dict) else {}
    state = fields.get("status", fields.get("state"))
    pairs = pairwise(split_name(call.tool)[1:])
    wanted = {word for word, noun in pairs if word in STATES and noun == behaviour.entity}
    is_set = bool({"state", "status"} & call.arguments.keys())
    if isinstance(state, str) and wanted and state.lower() not in wanted:
        return f"it is {state}"
    if isinstance(state, str) and ENDED.match(state) and not (words & REVIVING or is_set):
        return f"it is {state}"
    changes = {k: v for k, v in call.arguments.items() if f"/{k}" not in behaviour.identifiers}
    changes = {k: v for k, v in changes.items() if k not in arguments}
    is_done = behaviour.action == "update" and changes and changes.items() <= fields.items()
    return (
        f"it has {changes} already"
        if is_done and all(it is not None for it in changes.values())
        else ""
    )


def is_empty(call):
    """Does a read's result hold nothing but its arguments, and that all went well?"""
    given = [*scalars(call.arguments), True, False, None, "", "OK", "ok", 0, [], {}]
    values = [
        it
        for at, it in leaves(_parsed(call.result))
        if name_at(at) not in ("total", "page", "limit", "offset")
    ]
    is_a_flag = any(
        it in (True, False)
        and name_at(at) not in ("ok", "success", *call.arguments)
        and isinstance(it, bool)
        for at, it in leaves(call.result)
        if at.count("/") == 1 and "more" not in at and "truncated" not in at
    )
    return not is_a_flag and all(it in given for it in values)


def _parsed(result):
    """A result may hold another as text."""
    text = next(iter(result.values())) if isinstance(result, dict) and len(result) == 1 else None
    return json.loads(text) if isinstance(text, str) and text.startswith('{"') else result
