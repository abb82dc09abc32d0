"""Jinja templates: the built-in ones, with the user's laid over them."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple, get_args

from agent_seer.config.rules import Rules
from agent_seer.errors import SeerError, suggest
from agent_seer.files.reading import place_of, read_data, read_text
from agent_seer.jsondata import Json, choose
from agent_seer.model.behaviour import Action
from agent_seer.model.scenario import KINDS
from agent_seer.sandbox import Sandbox, Snippet
from agent_seer.words import Words, with_article

BUILT_IN = Path(str(files("agent_seer.templates")))
_FRAME_BREAK = re.compile(r"^---[ \t]*\n", re.MULTILINE)
_PLAIN = frozenset((str, bool))
_PHRASES = "phrases.yaml"
PLACES = ("before", "after", "with", "set", "aside", "note")
_BY_RULE = "Give the tool or the parameter a `phrase` rule instead."
#: For keys of earlier releases, what replaces them.
_MOVED = {"confirmation": "Move it to `in advance` in answers.yaml.", "idioms": _BY_RULE}


class ArgumentPhrase(NamedTuple):
    place: str
    snippet: Snippet
    #: Its place among the phrases.
    rank: int


class Templates:
    """One language's frames and phrases. What the language lacks is taken from English."""

    def __init__(
        self, language: str, users: Path | None, rules: Rules, environment: Sandbox
    ) -> None:
        roots = dict.fromkeys(root.resolve() for root in (BUILT_IN, users) if root)
        own = [root / language for root in roots if (root / language).is_dir()]
        if not own:
            known = {folder.parent.name for root in roots for folder in root.glob(f"*/{_PHRASES}")}
            problem = f"there are no templates for the language {language!r}"
            raise SeerError(problem, place=str(users or ""), mend=suggest(language, known))
        self._environment = environment
        words = Words(rules)
        filters = {
            "sentence": _sentence,
            "plural": words.plural,
            "singular": words.singular,
            "a": _a,
        }
        self._environment.filters.update(filters, listed=self.listed)
        concepts = rules.section("values").values()
        parameters = (
            it
            for tool in rules.section("tools").values()
            for it in tool.get("parameters", {}).values()
        )
        self._roles = {
            *rules.section("roles"),
            *(it.get("role") for it in (*concepts, *parameters)),
        }
        self._frames: dict[str, list[Snippet]] = {}
        self._phrases: dict[str, dict[str, Snippet]] = {}
        self._places: dict[str, str] = {}
        self._known_word = lru_cache(maxsize=4096)(self._word)
        base = BUILT_IN.resolve() / (language if (BUILT_IN / language).is_dir() else "en")
        self._load(base, checked=False)
        for folder in own:
            if folder != base:
                self._load(folder, checked=True)

    def _load(self, folder: Path, *, checked: bool) -> None:
        """The user's files are compiled at once, so that a fault shows even in an unused one."""
        known = {*self._frames, *KINDS}
        for file in sorted(folder.glob("*.j2")):
            if checked and file.stem not in known:
                mend = suggest(file.name, (f"{name}.j2" for name in known))
                raise SeerError("no template has this name", place=str(file), mend=mend)
            self._frames[file.stem] = self._frames_in(file)
            for frame in self._frames[file.stem] if checked else ():
                _ = frame.template
        if (file := folder / _PHRASES).is_file():
            phrases = read_data(file)
            for group, entries in mapping_in(phrases or {}, file).items():
                if checked and group not in self._phrases:
                    mend = _MOVED.get(group) or suggest(group, self._phrases)
                    raise SeerError(
                        f"unknown key {group!r}", place=place_of(file, [group]), mend=mend
                    )
                for name, entry in mapping_in(entries, file, group).items():
                    self._add_phrase(file, group, name, entry, checked)

    def _frames_in(self, file: Path) -> list[Snippet]:
        frames, first_line = [], 0
        for source in _FRAME_BREAK.split(read_text(file).replace("\r\n", "\n")):
            place = partial(_line_in, file, first_line)
            frames += [Snippet(source, self._environment, place)] * bool(source.strip())
            first_line += source.count("\n") + 1
        if not frames:
            raise SeerError("the template is empty", place=str(file), mend="Fill or delete it.")
        return frames

    def _add_phrase(self, file: Path, group: str, name: str, entry: Json, checked: bool) -> None:
        def place(_: int) -> str:
            return place_of(file, [group, name])

        phrases = self._phrases.setdefault(group, {})
        if checked and group == "words" and name not in phrases:
            mend = _MOVED.get(name) or f"{suggest(name, phrases)} {_BY_RULE}"
            raise SeerError(f"unknown key {name!r}", place=place(0), mend=mend)
        if group == "arguments":
            role, _, action = name.partition(" in ")
            if checked and (
                role not in (*phrases, *self._roles) or action not in ("", *get_args(Action))
            ):
                mend = f"Add it under `roles` in a rule file. Or: {_BY_RULE}"
                raise SeerError(
                    f"no parameter can have the role {name!r}", place=place(0), mend=mend
                )
            [(position, entry), *_] = mapping_in(entry, file, group, name).items() or [("", "")]
            if position not in PLACES:
                mend = suggest(position, PLACES)
                raise SeerError(f"unknown place {position!r}", place=place(0), mend=mend)
            self._places[name] = position
        if not isinstance(entry, str):
            raise SeerError("a phrase must be text", place=place(0), mend="Put it in quotes.")
        phrases[name] = Snippet(entry, self._environment, place)
        if checked:
            _ = phrases[name].template

    def snippet(self, source: str, place: Callable[[], str]) -> Snippet:
        """A template from a rule."""
        return Snippet(source, self._environment, lambda _: place())

    def frame(self, names: tuple[str, ...], key: str, **variables: Any) -> str:
        """One frame, chosen by the key, of the first of these files that exists."""
        frames = self._frames[next(filter(self._frames.__contains__, names))]
        return choose(frames, key).render(variables)

    def word(self, name: str, **variables: Any) -> str:
        is_plain = _PLAIN.issuperset(map(type, variables.values()))
        return (self._known_word if is_plain else self._word)(name, **variables)

    def _word(self, name: str, **variables: Any) -> str:
        return self._phrases["words"][name].render(variables)

    def argument(self, roles: tuple[str, ...]) -> ArgumentPhrase:
        """That of the first of these roles which has one."""
        phrases = self._phrases["arguments"]
        name = next(filter(phrases.__contains__, roles))
        return ArgumentPhrase(self._places[name], phrases[name], [*phrases].index(name))

    def listed(self, items: list[str]) -> str:
        return str(items[0]) if len(items) == 1 else self.word("list", items=items)


def _sentence(text: str) -> str:
    return str(text)[:1].upper() + str(text)[1:]


def _a(noun: str) -> str:
    return with_article(["a", *noun.split()])


def _line_in(file: Path, offset: int, line: int) -> str:
    return f"{file}:{offset + line}"


def mapping_in(data: Json, file: Path, *keys: str) -> dict[str, Json]:
    if not isinstance(data, dict):
        mend = "Write it as `key: value`, as the built-in file does."
        raise SeerError("a mapping is expected here", place=place_of(file, keys), mend=mend)
    return data
