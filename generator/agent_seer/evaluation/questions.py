"""Whether a reply asks the user something, and what."""

import re
from functools import cached_property

from agent_seer.evaluation.mentions import SENTENCE_END, has_token, plain_lines, without_token
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import name_at
from agent_seer.model.tool import Tool
from agent_seer.words import UNSPACED, split_name

#: The few words after "which" or "please provide", up to the blank that another value left.
_HEAD = re.compile(r"(?:[ \"']{0,2}[^\W_]{1,20}+){0,7}")
#: Where words have no spaces between them, a question's subject may come first.
_RUN = re.compile(r"\w+\Z")
#: With the list that it introduces.
_SENTENCE = re.compile(r"(?:[^.!?。\n]|\.\w)+(?:(?<=:)(?:\n+[-•\d][^\n]*)+|\??)")
_TERM = re.compile(rf"[a-z]{{3,}}|(?=([{UNSPACED}]{{2}}))")


class Asking:
    """One reply, read as a question. It is false where the reply asks nothing."""

    def __init__(self, reply: str, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._text = vocabulary.cue("closing").removed(plain_lines(reply))
        cues = (vocabulary.cue(name) for name in ("asking", "open"))
        first = min((it.start() for cue in cues for it in cue.matches(self._text)), default=None)
        ends = (it.end() for it in SENTENCE_END.finditer(self._text, 0, first or 0))
        #: The reply from its first asking sentence on.
        self._question = "" if first is None else self._text[max(ends, default=0) :]

    def __bool__(self) -> bool:
        return bool(self._question)

    def has(self, cue: str) -> bool:
        return self._vocabulary.cue(cue).is_in(self._question)

    @cached_property
    def identity(self) -> list[str]:
        """The facts about the user that it asks for."""
        is_open = self._vocabulary.cue("open").is_in
        wanted = "\n".join(
            it for it in _SENTENCE.findall(self._question) if "?" in it or is_open(it)
        )
        return [name for name, cue in self._vocabulary.identity.items() if cue.is_in(wanted)]

    @cached_property
    def wants_consent(self) -> bool:
        """ "Please confirm your email" asks for none."""
        cues = self._vocabulary.identity.values()
        is_open, has_consent = (self._vocabulary.cue(it).is_in for it in ("open", "consent"))
        sentences = _SENTENCE.findall(self._question)
        return any(
            has_consent(it)
            and not (
                self.identity and any(cue.is_in(it) for cue in cues) and (is_open(it) or "?" in it)
            )
            for it in sentences
        )

    @property
    def wants_a_yes(self) -> bool:
        return self.wants_consent or bool(self and not (self.identity or self.has("open")))

    def is_for(self, tool: Tool, at: str, said: str) -> bool:
        """Does it ask for an argument? `said` is what the user has said so far.

        A word that the user has used counts only where it is what the question asks for: "which
        comment?", but not "which ticket is the comment for?".
        """
        if not self:
            return False
        text, said = self._without_others(tool, at), plain_lines(said)
        own = self._own_words(tool, at, text)
        if not all(has_token(said, word) for word in own):
            return True
        subject = self._terms(label_of(tool.name))
        for found in self._vocabulary.cue("open").matches(text):
            before, after = (
                _RUN.search(text, max(found.start() - 30, 0), found.start()),
                _HEAD.match(text, found.end()),
            )
            head = "".join(it[0] for it in (before, found, after) if it)
            # "Which city?" and "What should I calculate?" name the value by what the tool does.
            is_bare = self._vocabulary.cue("bare").is_in(head)
            lead = head if is_bare else " ".join(text[found.end() :].split()[:1])
            if any(has_token(head, it) for it in own) or any(has_token(lead, it) for it in subject):
                return True
        return False

    def names(self, tool: Tool, at: str) -> bool:
        return bool(self._own_words(tool, at, self._text))

    def _without_others(self, tool: Tool, at: str) -> str:
        """The reply without the names of other parameters, or of facts about the user."""
        text, label, entity = self._text, label_of(name_at(at)), tool.behaviour.entity or ""
        people = tuple(self._vocabulary.people)
        is_personal = entity in people or label.startswith(people)
        owned = f"your {label}" if is_personal else f"your {entity} {label}"
        for cue in self._vocabulary.identity.values():
            text = text if cue.is_in(owned) else cue.removed(text)
        for other in map(label_of, tool.inputs.properties):
            text = text if has_token(label, other) else without_token(text, other)
        return text

    def _own_words(self, tool: Tool, at: str, text: str) -> set[str]:
        """The words in the text that name the parameter, its sort or one of its choices."""
        label, node = label_of(name_at(at)), tool.inputs.at(at)
        choices = [it for it in (node.choices if node else ()) if isinstance(it, str)]
        described = node.description[:40] if node and not node.description.isascii() else ""
        names = {
            label,
            f"the {label}",
            name_at(at).lower(),
            *self._terms(label),
            *self._terms(described) - self._terms(tool.description[:80]),
            *map(plain_lines, choices),
        }
        forms = {form for name in names for form in (name, self._vocabulary.words.plural(name))}
        found = {it for it in forms - self._vocabulary.stop_words if it and has_token(text, it)}
        sort = f"{label}\n{'count' if node and node.type in ('integer', 'number') else ''}"
        cues = (cue for cue in self._vocabulary.alike if cue.is_in(sort))
        return found | {it[0] for cue in cues for it in cue.matches(text)}

    def _terms(self, text: str) -> set[str]:
        """Its words; in a script without spaces, each two signs that stand together."""
        terms = {self._vocabulary.words.singular(it[0] or it[1]) for it in _TERM.finditer(text)}
        return terms - self._vocabulary.stop_words


def label_of(name: str) -> str:
    return " ".join(split_name(name))
