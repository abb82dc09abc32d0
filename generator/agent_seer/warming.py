"""Work that needs no inferred tools, done while they are awaited. It only fills caches."""

import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from agent_seer.arguments.lexicon import Clues
from agent_seer.arguments.slots import Slots
from agent_seer.errors import SeerError
from agent_seer.inference import Preview
from agent_seer.preparation import Analysis
from agent_seer.schema import Node
from agent_seer.wording.voice import Voice


def warming(analysis: Analysis, preview: Preview) -> Iterator[object]:
    """In small steps. What every worker would otherwise do for itself comes first."""
    yield import_module("agent_seer.schema.validator")
    config, rules, lexicon = analysis.config, analysis.rules, analysis.lexicon
    language = "en" if config.language == "auto" else config.language
    with suppress(SeerError):  # It is raised again if the language turns out to be needed.
        slots = Slots(rules, analysis.words, lexicon=lexicon)
        voice = Voice(language, (), slots, config.templates, config.now)
        yield from voice.templates.compiling()
        for name, rule in rules.section("grammar").get(language, {}).items():
            if isinstance(rule, list):
                with suppress(re.error, TypeError):  # Not every list is one of patterns.
                    yield voice.grammar.pattern(name)
        for name, description, json_type in preview:
            yield lexicon.concept_of(Clues(name, description=description, json_type=json_type))
        # These slots and terms are thrown away, but `re` keeps the patterns that they compile.
        for name, description, json_type in {it[0]: it for it in preview}.values():
            node = Node({"description": description, "type": json_type or "string"})
            yield voice.terms.of(slots.field(name, node, "", None, language), "")
