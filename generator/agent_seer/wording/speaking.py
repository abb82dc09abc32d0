"""Renders the phrases of a user's rules, for calls and for single arguments."""

from collections.abc import Callable, Container, Mapping, Sequence
from datetime import datetime

from agent_seer.jsondata import Json, parts
from agent_seer.model.profile import Template
from agent_seer.sandbox import Snippet
from agent_seer.scenarios.skeleton import Step
from agent_seer.wording.literals import Literals
from agent_seer.wording.request import Fields, Items, Key, Reference, Value, first_item, leaves_of
from agent_seer.wording.stating import RenderedPhrase, render_phrase
from agent_seer.wording.templates import Templates
from agent_seer.wording.variables import LACKING, lacking, variable

#: Under these names a call's phrase has all its arguments, for those whose names Jinja can't read.
EVERY = ("arguments", "_arguments")


class Speaker:
    """For one scenario."""

    def __init__(
        self,
        steps: Sequence[Step],
        templates: Templates,
        snippet: Callable[[Template], Snippet],
        now: datetime,
    ) -> None:
        self._steps, self._snippet = steps, snippet
        self.literals = Literals(templates, now, self._field)
        #: The keys of the rules whose phrases have said something.
        self.used: set[tuple[str | int, ...]] = set()

    def of_calls(
        self,
        template: Template,
        steps: Sequence[Step],
        given: Fields,
        withheld: str,
        vouched: Container[Key],
    ) -> RenderedPhrase | None:
        snippet = self._snippet(template)
        nodes = (it for step in steps for it in step.tool.inputs.any_properties.items())
        defaults = {name: it.keywords.get("default") for name, it in nodes}

        def render(value: Value | None, literals: Literals) -> str:
            fields = value.fields if isinstance(value, Fields) else ()
            own = {parts(it.argument.at)[0]: variable(it, literals) for _, it in fields}

            def text_with(usual: Mapping[str, Json]) -> str:
                absent = {
                    n: lacking(usual.get(n), is_withheld=(n,) == parts(withheld))
                    for n in {*defaults, *snippet.variables} - {*EVERY}
                }
                return snippet.render({**dict.fromkeys(EVERY, absent | own), **absent, **own})

            # What is left out is its default, unless the phrase would then print it.
            usual, text = defaults, text_with(defaults)
            for name in (n for n, it in defaults.items() if it and n not in own):
                if LACKING in text:
                    tried = text_with(fewer := usual | {name: None})
                    if tried.count(LACKING) < text.count(LACKING):
                        usual, text = fewer, tried
            return text_with({}) if LACKING in text else text

        found = render_phrase(render, given, self.literals, self._steps, vouched, template.implies)
        self.used |= {template.keys} if found else set()
        return found

    def of_value(self, value: Value, verb: str, literals: Literals) -> RenderedPhrase | None:
        """None where its parameter has no phrase, or that says nothing of this value."""
        if not (template := value.argument.parameter.phrase):
            return None
        snippet, step = self._snippet(template), self._steps[value.argument.call]

        def render(it: Value | None, words: Literals) -> str:
            if it is None:
                return ""
            # A phrase that doesn't read its value can only say that a flag is on.
            if not snippet.variables and it.argument.value is not True:
                return ""
            return snippet.render(
                {**variables(it, step, verb, words), "value": variable(it, words)}
            )

        found = render_phrase(render, value, literals, self._steps, (), template.implies)
        if not found or not found.spans or not (found.text or snippet.variables):
            return None
        self.used.add(template.keys)
        return found

    def _field(self, value: Value, literals: Literals) -> str:
        found = self.of_value(value, "", literals)
        if not (found and found.text and len(found.spans) == len([*leaves_of(value)])):
            return ""
        literals.spans |= found.spans
        return found.text


def variables(value: Value, step: Step, verb: str, literals: Literals) -> Mapping[str, object]:
    """Those of an argument's phrase."""
    items, text = value.items if isinstance(value, Items) else (value,), literals.value(value)
    return {
        "value": text,
        "quoted": text,
        "items": [literals.fields(it) for it in items if isinstance(it, Fields)],
        "record": literals.record(value),
        "label": value.argument.parameter.label.value,
        "noun": first_item(value).argument.parameter.noun,
        "on": value.argument.value is True,
        "is_list": isinstance(value, Items),
        "is_taken": isinstance(value, Reference),
        "verb": verb,
        "action": step.tool.behaviour.action,
        "effect": step.tool.behaviour.effect,
    }
