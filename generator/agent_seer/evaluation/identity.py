"""Who the simulated user is: the person whose records the scenario is about."""

from collections.abc import Callable, Iterator

from agent_seer.evaluation.dialogue import Dialogue
from agent_seer.evaluation.mentions import shown_text, shows, texts_and_numbers
from agent_seer.evaluation.questions import label_of
from agent_seer.evaluation.route import taken_values
from agent_seer.world.records import Record, Records


class Identity:
    """What is made up is written into the person's record, so that a lookup agrees with it."""

    def __init__(self, records: Records, made_up: Callable[[str], str]) -> None:
        self._records = records
        self._made_up = made_up
        self._was_asked = False

    def facts(self, asked: list[str], dialogue: Dialogue) -> dict[str, str]:
        """A new fact would lead the agent away from the lookup that the request asks for."""
        said = dialogue.said(len(dialogue.turns) - 1)
        stated: dict[str, str] = {}
        for field, value in _stated(dialogue, said):
            stated[field] = f"{stated.get(field, '')} {value}".strip()
        is_enough = not self._was_asked and not stated.keys().isdisjoint(asked)
        self._was_asked = True
        if is_enough:
            return stated
        record = self._record(dialogue, said)
        facts = {field: self._fact(record, field, stated.get(field)) for field in asked}
        route = dialogue.route
        untold = shown_text(
            [
                [list(taken_values(call).values()) for call in route.scenario.calls],
                [answer.value for answer in route.scenario.answer],
                dialogue.missing_values,
            ]
        )
        return {k: v for k, v in facts.items() if shows(said, v) or not shows(untold, v)}

    def _record(self, dialogue: Dialogue, said: str) -> Record:
        people, tools = dialogue.route.vocabulary.people, dialogue.route.tools.values()
        there = [it for entity in people for it in self._records.of(entity) if not it.deleted]
        named = (
            it for it in there if any(shows(said, value) for value in texts_and_numbers(it.fields))
        )
        entities = {tool.behaviour.entity for tool in tools}
        entity = next((it for it in people if it in entities), "user")
        return next(named, None) or (there[0] if there else self._records.add(entity, {}))

    def _fact(self, record: Record, field: str, stated: str | None) -> str:
        halves = ("firstname", "lastname") if field == "name" else ()
        whole = " ".join(str(record.fields[it]) for it in halves if it in record.fields)
        fact = str(stated or record.fields.get(field) or whole or self._made_up(field))
        for name, value in ((field, fact), *zip(halves, fact.split(" ", 1), strict=False)):
            record.note(name, value)
        return fact


def _stated(dialogue: Dialogue, said: str) -> Iterator[tuple[str, str]]:
    """What the request gives to look a person up by."""
    route = dialogue.route
    for call in route.scenario.calls:
        if route.is_read(call) and route.use(call).behaviour.entity in route.vocabulary.people:
            for name, value in call.arguments.items():
                for field, cue in route.vocabulary.identity.items():
                    if (
                        cue.is_in(f"your {label_of(name)}")
                        and texts_and_numbers(value)
                        and shows(said, value)
                    ):
                        yield field, str(value)
            return
