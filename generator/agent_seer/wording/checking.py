"""Checks the phrases in a user's rules, before any scenario needs them."""

from collections.abc import Collection, Iterator, Mapping

from agent_seer.config.rules import Rules, in_language
from agent_seer.errors import SeerError, suggest
from agent_seer.model.profile import Profile, Template
from agent_seer.wording.render import Renderer
from agent_seer.wording.speaking import EVERY

_OF_A_VALUE = ("value", "quoted", "items", "record", "label", "noun", "on", "is_list", "is_taken")
_OF_A_CLAUSE = ("verb", "action", "effect")


def check_phrases(tools: Mapping[str, Profile], rules: Rules, renderer: Renderer) -> None:
    """A glob's phrase may read what only some of its tools have."""
    phrases: dict[tuple[str | int, ...], tuple[str, Template, set[str]]] = {}
    for language, template, names in _phrases(tools, rules):
        phrases.setdefault((*template.keys, language), (language, template, set()))[2].update(names)
    for language, template, known in phrases.values():
        for name in sorted(renderer.variables(language, template) - known):
            mend = suggest(name, known - {*EVERY})
            problem = f"broken template: {name!r} is undefined"
            raise SeerError(problem, place=rules.place(*template.keys), mend=mend)


def _phrases(
    tools: Mapping[str, Profile], rules: Rules
) -> Iterator[tuple[str, Template, Collection[str]]]:
    for way in (it for tool in tools.values() for it in tool.ways):
        for template in filter(None, (way.own_phrase, *(it.phrase for it in way.examples))):
            yield way.language, template, _names(way)
        for shapes in way.parameters.values():
            for template in filter(None, (it.phrase for it in shapes.values())):
                yield way.language, template, (*_OF_A_VALUE, *_OF_A_CLAUSE)
    for name, workflow in rules.section("workflows").items():
        steps = [tools[it["call"]] for it in workflow.get("steps", ())]
        if steps and (words := in_language(workflow.get("phrase"), steps[-1].language)):
            template = Template(words, ("workflows", name, "phrase"))
            yield steps[-1].language, template, [it for tool in steps for it in _names(tool)]


def _names(tool: Profile) -> list[str]:
    return [*EVERY, *tool.inputs.any_properties]
