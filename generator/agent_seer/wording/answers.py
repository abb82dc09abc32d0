"""The templates of what the simulated user says."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Self

from agent_seer.errors import SeerError, suggest
from agent_seer.files.reading import place_of, read_data
from agent_seer.sandbox import Sandbox, Snippet
from agent_seer.wording.templates import BUILT_IN, mapping_in

_FILE = "answers.yaml"
#: The variables of `identity`.
FACTS = ("name", "email", "phone", "zip", "id")
#: Each template is tried with these, so that a fault shows before an agent has been paid for.
_SAMPLES: Mapping[str, Mapping[str, Any]] = {
    "again": {"values": [("a", "b")]},
    "identity": dict.fromkeys(FACTS, "a"),
}


class Answers:
    def __init__(self, snippets: Mapping[str, Mapping[str, Snippet]]) -> None:
        self._snippets = snippets

    @classmethod
    def load(cls, languages: Iterable[str], users: Path | None = None) -> Self:
        """What a language lacks is taken from English."""
        sandbox, snippets = Sandbox(), dict[str, dict[str, Snippet]]()
        for language in sorted(set(languages)):
            own = snippets[language] = {}
            folders = (BUILT_IN / "en", BUILT_IN / language, *([users / language] if users else ()))
            for file in (it / _FILE for it in dict.fromkeys(folders) if (it / _FILE).is_file()):
                own |= _read(file, sandbox, own)
        return cls(snippets)

    @classmethod
    def from_json(cls, data: Mapping[str, Mapping[str, str]], file: Path) -> Self:
        snippet = partial(Snippet, environment=Sandbox(), place=lambda _: str(file))
        return cls({key: {n: snippet(it) for n, it in own.items()} for key, own in data.items()})

    def to_json(self) -> dict[str, dict[str, str]]:
        return {key: {n: it.source for n, it in own.items()} for key, own in self._snippets.items()}

    def say(self, language: str, key: str, /, **variables: Any) -> str:
        return self._snippets[language][key].render(variables)


def _read(file: Path, sandbox: Sandbox, known: Mapping[str, Snippet]) -> dict[str, Snippet]:
    found = {}
    for name, source in mapping_in(read_data(file) or {}, file).items():
        place = partial(_place, file, name)
        if known and name not in known:
            raise SeerError(f"unknown key {name!r}", place=place(0), mend=suggest(name, known))
        if not isinstance(source, str):
            raise SeerError("an answer must be text", place=place(0), mend="Put it in quotes.")
        found[name] = Snippet(source, sandbox, place)
        if not (file.is_relative_to(BUILT_IN) or found[name].render(_SAMPLES.get(name, {}))):
            raise SeerError("the answer is empty", place=place(0), mend="Fill or delete it.")
    return found


def _place(file: Path, name: str, _: int) -> str:
    return place_of(file, [name])
