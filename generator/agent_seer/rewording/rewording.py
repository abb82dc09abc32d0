"""The optional pass in which a model rewords user messages, and rules decide which to keep."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.jsondata import Json
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario, Source
from agent_seer.model.tool import Tool
from agent_seer.rewording.asking import Progress, Prompt, fill, key_of
from agent_seer.rewording.cache import Cache
from agent_seer.rewording.checks import Message, objection
from agent_seer.rewording.reading import Vocabulary, is_value, loosely
from agent_seer.validation.checks import faults
from agent_seer.words import Words

_AnyCall = TypeVar("_AnyCall", Call, ForbiddenCall)

_CACHE = "seer-reword.jsonl"
_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_WRAPPED = re.compile(r'```\w*\n(.*)\n```|"(.*)"|“(.*)”', re.DOTALL)


def reword(
    scenarios: Sequence[Scenario],
    tools: Mapping[str, Tool],
    rules: Rules,
    config: Config,
    *,
    reworder: Callable[[str], str] | None = None,
    progress: Progress | None = None,
    offline: bool = False,
) -> tuple[tuple[Scenario, ...], list[Notice]]:
    """The scenarios with each fair rewrite in place, and a count of what became of the messages.

    `reworder` takes the place of the server and the cache. `offline` uses the cache alone.
    """
    if not (config.reword or reworder):
        return tuple(scenarios), []
    messages, outcomes = _messages(scenarios, tools, rules)
    progress = progress or (lambda done, total: None)
    if reworder and not offline:
        answers = _from_function(messages, reworder, progress)
    else:
        answers = _from_server(messages, rules, config, progress, offline)
    current = {scenario.id: scenario for scenario in scenarios}
    for message, answer in zip(messages, answers, strict=True):
        name = message.scenario.id
        if answer is None:
            outcome = "no answer is cached" if offline else "the request failed"
        else:
            current[name], outcome = _considered(current[name], message, answer)
        outcomes[outcome] += 1
    return tuple(current.values()), [_summary(outcomes)]


def _messages(
    scenarios: Sequence[Scenario], tools: Mapping[str, Tool], rules: Rules
) -> tuple[list[Message], Counter[str]]:
    """The messages to send; and the others, counted by reason."""
    words = Words(rules)
    vocabularies = {
        language: Vocabulary(known)
        for language, known in rules.section("reword").items()
        if known.get("prompt")
    }
    messages, unsent = [], Counter[str]()
    for scenario in scenarios:
        for turn in range(len(scenario.messages)):
            if scenario.template_task:
                unsent["a review worded it"] += 1
            elif scenario.language not in vocabularies:
                unsent[f"the rules have no reword.{scenario.language}.prompt"] += 1
            else:
                message = Message(scenario, turn, tools, vocabularies[scenario.language], words)
                if all(map(is_value, message.reading.tokens)):
                    unsent["it is only a value"] += 1
                else:
                    messages.append(message)
    return messages, unsent


def _from_function(
    messages: Sequence[Message], reworder: Callable[[str], str], progress: Progress
) -> list[str | None]:
    answers = dict.fromkeys((message.text for message in messages), "")
    for done, text in enumerate(answers, 1):
        answer: object = reworder(text)
        if not isinstance(answer, str):
            problem = f"the reworder returned {type(answer).__name__}, not a text"
            raise SeerError(problem, mend="Pass a plain function from a text to a text.")
        answers[text] = answer
        progress(done, len(answers))
    return [answers[message.text] for message in messages]


def _from_server(
    messages: Sequence[Message], rules: Rules, config: Config, progress: Progress, offline: bool
) -> list[str | None]:
    known = rules.section("reword")
    prompts = [_prompt(message, known[message.scenario.language]) for message in messages]
    keys = [key_of(prompt, config.reword) for prompt in prompts]
    cache = Cache(config.folder / config.reword.get("cache", _CACHE), private=config.sensitive)
    if not offline:
        fill(cache, dict(zip(keys, prompts, strict=True)), config.reword, progress)
    return [cache.get(key) for key in keys]


def _prompt(message: Message, known: Mapping[str, Json]) -> Prompt:
    """The model sees this one message, so it can't leak what it was never told."""
    instructions = [known["prompt"]]
    if message.values and known.get("keep"):
        instructions += [known["keep"], *(f"- {value}" for value in message.values)]
    lead = f"{known['lead']}\n" if known.get("lead") else ""
    prompt = [{"role": "system", "content": "\n".join(instructions)}]
    for text, rewrite in known.get("examples", {}).items():
        prompt.append({"role": "user", "content": lead + text})
        prompt.append({"role": "assistant", "content": rewrite})
    return [*prompt, {"role": "user", "content": lead + message.text}]


def _considered(scenario: Scenario, message: Message, answer: str) -> tuple[Scenario, str]:
    """The scenario with the rewrite in it; or as it was, and why."""
    rewrite = _unwrapped(answer, message.text)
    if not rewrite:
        return scenario, "the answer is empty or cut off"
    if rewrite == message.text:
        return scenario, "the answer is the same text"
    if reason := objection(message, rewrite):
        return scenario, f"the rewrite {reason}"
    reworded = _with_message(scenario, message, rewrite)
    if faults(reworded, message.tools):
        return scenario, "the rewrite fails validation"
    return reworded, ""


def _unwrapped(answer: str, original: str) -> str:
    """The answer without the reasoning, fence or quotation marks that models put around one."""
    text = _THOUGHTS.sub("", answer).strip()
    wrapped = None if _WRAPPED.fullmatch(original) else _WRAPPED.fullmatch(text)
    return "".join(wrapped.groups("")).strip() if wrapped else text


def _with_message(scenario: Scenario, message: Message, rewrite: str) -> Scenario:
    messages = list(scenario.messages)
    messages[message.turn] = rewrite

    def requoted(source: Source) -> Source:
        is_lost = source.text in message.values and source.text not in rewrite
        if source.origin != "user" or not is_lost:
            return source
        found = re.search(loosely(source.text), rewrite)
        return replace(source, text=found[0]) if found else source

    def updated(call: _AnyCall) -> _AnyCall:
        return replace(call, sources={at: requoted(s) for at, s in call.sources.items()})

    return replace(
        scenario,
        task=messages[0],
        replies=tuple(messages[1:]),
        template_task=message.scenario.task,
        template_replies=message.scenario.replies,
        expected_tool_calls=tuple(map(updated, scenario.expected_tool_calls)),
        forbidden_tool_calls=tuple(map(updated, scenario.forbidden_tool_calls)),
    )


def _summary(outcomes: Counter[str]) -> Notice:
    """Counts, not a notice for each message: a weak model would fill the report with them."""
    commonest_first = sorted(outcomes.items(), key=lambda item: (-item[1], item[0]))
    reasons = "; ".join(f"{reason} ({count:,})" for reason, count in commonest_first if reason)
    return Notice(
        "rewording",
        f"{outcomes['']:,} of {outcomes.total():,} messages reworded",
        f"the others stay as written: {reasons}" if reasons else "no rewrite was refused",
    )
