"""Prepares a rule's phrase, so that the words around a variable suit whatever it stands for.

In "close ticket {{ id }}", the noun belongs to the value: where that comes from a result, both
give way to "the ticket titled ...". So such words are moved into a filter, which docs don't show.
"""

import json
import re
from collections.abc import Mapping

from agent_seer.jsondata import child, parts
from agent_seer.model.profile import Parameter, Template
from agent_seer.profile.holes import ARTICLES, Holes
from agent_seer.profile.labels import Grammar

_TAG = re.compile(r"(\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\})", re.DOTALL)
_VARIABLE = re.compile(r"\{\{\s*([^\W\d][\w.]*)\s*\}\}")
_QUOTES = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "「": "」", "《": "》"}
_KEY = r"(?: (?:(?:with|whose) (?:the )?)?(?:id|number|code|key)(?: is)?)?"
_ARTICLE = rf"(?:\b(?:{'|'.join(ARTICLES)}) )?"
_RECORD = re.compile(r"\b(?:an? \w+\b|the \w+\b(?= ?(?:$|[,.;?]| (?P<next>\w+))))")


class OwnPhrases:
    def __init__(self, grammar: Grammar) -> None:
        self._stops = {*grammar.lexicon["prepositions"], *grammar.rules.get("particles", ())}

    def of_value(self, template: Template, parameter: Parameter) -> Template:
        source = self._framed(template.source, {"/value": parameter}, opens_with_verb=False)
        return template._replace(source=source)

    def of_call(
        self, template: Template, parameters: Mapping[str, Parameter], holes: Holes | None = None
    ) -> Template:
        """It has holes too: "a ticket" in it is the ticket that the call names."""
        source = self._framed(template.source, parameters, opens_with_verb=True)
        named = names_in(source)
        if holes is None or "raw" in named:
            return template._replace(source=source)

        def filled(found: re.Match[str]) -> str:
            at = holes.of(found[0].split())
            parameter = parameters.get(at) if found["next"] in (None, *self._stops) else None
            if not (parameter and parameter.identity) or parameter.phrase or parts(at)[-1] in named:
                return found[0]
            keys = "".join(f"[{json.dumps(it)}]" for it in parts(at))
            return f"{{{{ _arguments{keys} | _record({json.dumps(found[0])}) }}}}"

        texts = (
            it if n % 2 else _RECORD.sub(filled, it) for n, it in enumerate(_TAG.split(source))
        )
        return template._replace(source="".join(texts))

    def _framed(
        self, source: str, parameters: Mapping[str, Parameter], *, opens_with_verb: bool
    ) -> str:
        texts = _TAG.split(source)
        for n in range(1, len(texts), 2) if "raw" not in names_in(source) else ():
            if not (found := _VARIABLE.fullmatch(texts[n])):
                continue
            at = "".join(child("", it) for it in found[1].split("."))
            before, after, quotes = texts[n - 1], texts[n + 1], ""
            if (closing := _QUOTES.get(before[-1:])) and after.startswith(closing):
                before, after, quotes = before[:-1], after[1:], before[-1] + closing
            parameter = parameters.get(f"{at}/*") or parameters.get(at)
            lead, noun = self._lead(before, parameter, is_opening=opens_with_verb and n == 1)
            words = (lead, noun, quotes, "".join(re.findall(r"^ ?(\w+)", after)))
            given = ", ".join(json.dumps(it, ensure_ascii=False) for it in words)
            framed = f"{{{{ {found[1]} | _framed({given}) }}}}"
            texts[n - 1 : n + 2] = before.removesuffix(lead), framed, after
        return "".join(texts)

    def _lead(self, text: str, parameter: Parameter | None, *, is_opening: bool) -> tuple[str, str]:
        """The words at the end of a text that say what the value after it names, and their noun."""
        if not parameter or not (parameter.identity or parameter.kind.found):
            return "", ""
        known = "|".join(re.escape(it) for it in (parameter.noun, parameter.label.value) if it)
        if not text.isascii() or not text.endswith((" ", "#")):
            found = re.search(rf"(?:{known or '(?!)'})\s?(?:ID|编号|号)?[为是：]?\s?$", text, re.I)
            return (found[0], parameter.noun or parameter.label.value) if found else ("", "")
        stop = "|".join(map(re.escape, sorted(self._stops)))
        word = rf"(?!(?:{stop}|{'|'.join(ARTICLES)}) )[A-Za-z-]+"
        nouns = rf"(?P<noun>{word}(?: {word}){{0,2}}?)"
        openings = [rf"\b(?:{stop}) ", *[rf"^\w+ (?!(?:{stop}) )"] * is_opening]
        patterns = (
            rf"(?:{'|'.join(openings)})(?P<lead>{_ARTICLE}{nouns}{_KEY} #?)$",
            rf"(?P<lead>{_ARTICLE}\b(?P<noun>{known or '(?!)'})s?{_KEY} #?)$",
        )
        found = next(filter(None, (re.search(it, text, re.I) for it in patterns)), None)
        is_key = not found or found["noun"].lower() in ("id", "ids", "number")
        return (found["lead"] if found else ""), ("" if is_key or not found else found["noun"])


def names_in(source: str) -> set[str]:
    """The words within a template's tags."""
    tags = " ".join(_TAG.findall(source))
    return {*re.findall(r"\w+", re.sub(r"\| _framed\(.*?\) \}\}", "", tags))}


def fixed_words(source: str) -> str:
    """The words outside a template's tags."""
    return " ".join(re.findall(r"\w+", _TAG.sub(" ", source)))
