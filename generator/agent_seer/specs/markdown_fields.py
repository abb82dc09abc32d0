"""Reads a Markdown table or list of fields as an object's schema."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode

from agent_seer.jsondata import Json, JsonObject
from agent_seer.specs.keywords import TYPES
from agent_seer.specs.references import Unusable

MAX_FIELD_DEPTH = 16
_FIELD = r"[\w$@][\w$@.\[\]-]*"
_ITEM = re.compile(
    rf"(?P<name>{_FIELD})(?P<sign>[?*])?\s*(?P<notes>(?:[(（][^()（）]*[)）]\s*)*)"
    r"(?:(?:[:：]|[-–—]+\s)\s*(?P<rest>.*)|$)",
    re.DOTALL,
)
_BRACKETED = re.compile(r"[(（]([^()（）]*)[)）]")
_ARRAY = re.compile(r"(.+)\[\]|(?:array|list)(?: of (.+?)s?| ?[<\[](.+)[>\]])|(.+)(?:数组|列表)")
_QUOTES = "\"'“”‘’ "


def text_of(block: SyntaxTreeNode) -> str:
    """The words of a block, without markup."""
    pieces = []
    for node in block.walk():
        if node.type in ("text", "code_inline"):
            pieces.append(node.content)
        elif node.type == "html_inline":
            # To a parser, the end of `array<string>` is a tag.
            pieces.append(" " if node.content.startswith("<br") else node.content)
        elif node.type in ("softbreak", "hardbreak", "paragraph"):
            pieces.append("\n")
    return "".join(pieces).strip()


class PageWords:
    """What the `markdown` rules know."""

    def __init__(self, rules: Mapping[str, Json]) -> None:
        self._tool_labels = frozenset(rules.get("tool_labels", ()))
        self._kinds: dict[tuple[str, str], str] = {
            (group, word.lower()): kind
            for group, kinds in rules.items()
            if isinstance(kinds, dict)
            for kind, words in kinds.items()
            for word in words
        }

    def kind(self, group: str, text: str) -> str:
        return self._kinds.get((group, text.lower().strip(" :：.。?？")), "")

    def is_tool_label(self, text: str) -> bool:
        return text.lower().strip() in self._tool_labels

    def lists_fields(self, block: SyntaxTreeNode) -> bool:
        """Is it a table or list of fields, though no label says so?"""
        if block.type == "table":
            heads = {self.kind("columns", text_of(cell)) for cell in block[0][0].children}
            return "name" in heads and bool(heads & {"type", "required", "optional"})
        items = block.children if block.type.endswith("_list") else []
        rows = (self.item_row(text_of(item[0])) for item in items if item.children)
        return any(row and row.keys() & {"type", "required"} for row in rows)

    def item_row(self, text: str) -> dict[str, str] | None:
        """The cells that "city (string, required): The city" would have in a table."""
        if not (found := _ITEM.fullmatch(text)):
            return None
        row = {"name": found["name"] + (found["sign"] or ""), "description": found["rest"] or ""}
        notes = ",".join(_BRACKETED.findall(found["notes"]))
        first, *others = re.split(r"\s[-–—]\s|[,，:：]", row["description"], maxsplit=1)
        if not notes and self.type_of(_BRACKETED.sub("", first)):
            notes, row["description"] = re.sub("[(（)）]", ",", first), "".join(others).strip()
        for note in filter(None, map(str.strip, re.split("[,，;；]", notes))):
            self._add_note(row, note)
        for note in (
            *_BRACKETED.findall(row["description"]),
            re.split(r"\W", row["description"])[0],
        ):
            if self.kind("marks", note) in ("required", "optional"):
                row.setdefault("required", note)
        return row

    def _add_note(self, row: dict[str, str], note: str) -> None:
        head, *value = re.split(r"\s*[:：=]\s*|\s+(?:to\s+)?", note, maxsplit=1)
        if self.kind("marks", note) in ("required", "optional"):
            row["required"] = note
        elif value and (column := self.kind("columns", head)) not in ("", "name", "description"):
            row.update(
                {"required": head, "type": value[0]}
                if column in ("required", "optional")
                else {column: value[0]}
            )
        elif "type" not in row:
            row["type"] = note
        else:
            row["description"] = f"{row['description']} ({note})".strip()

    def type_of(self, written: str) -> JsonObject | None:
        text = re.sub(r"^Optional\[(.*)\]$", r"\1", written.strip())
        if len(text) > 200:
            return None
        if name := TYPES.get(text.lower()) or self.kind("types", text):
            return {"type": name}
        if name := self.kind("formats", text):
            return {"type": "string", "format": name}
        if (array := _ARRAY.fullmatch(text.lower())) and text.count("[") < MAX_FIELD_DEPTH:
            items = self.type_of(next(filter(None, array.groups())))
            return {"type": "array", "items": items} if items else {"type": "array"}
        options = [option.strip() for option in re.split(r"\||\bor\b", text)]
        if all(len(option) > 1 and option[0] in _QUOTES for option in options):
            return {"type": "string", "enum": [option.strip(_QUOTES) for option in options]}
        shapes = [self.type_of(option) for option in options] if len(options) > 1 else [None]
        return {"anyOf": shapes} if all(shapes) else None


@dataclass
class FieldList:
    """The fields of one object, gathered from its tables and lists."""

    words: PageWords
    problems: list[str]
    #: By dotted name: the schema, and whether it is required, where the page says.
    rows: dict[str, tuple[JsonObject, bool | None]] = field(default_factory=dict)

    def read(self, block: SyntaxTreeNode, required: bool | None) -> None:
        for row in self._table(block) if block.type == "table" else self._list(block, ""):
            if self.words.kind("marks", row["name"]) == "nothing":
                continue
            name = row["name"].rstrip("*? ").replace("[]", "")
            if not re.fullmatch(_FIELD, name) or name.count(".") > MAX_FIELD_DEPTH:
                raise Unusable(f"{row['name'][:60]!r} is no parameter's name")
            if name in self.rows:
                raise Unusable(f"{name!r} is listed twice")
            said = self._is_required(name, row)
            self.rows[name] = (self._schema(name, row), required if said is None else said)

    def schema(self) -> JsonObject:
        said = {required for _, required in self.rows.values()}
        unmarked = [n for n, (it, r) in self.rows.items() if r is None and "default" not in it]
        if said == {None} and unmarked:
            self.problems.append("the page doesn't say what is required; all without a default is")
        top: JsonObject = {"type": "object", "properties": {}}
        for dotted, (schema, required) in self.rows.items():
            outer, _, name = dotted.rpartition(".")
            holder, name = (self.rows[outer][0], name) if outer in self.rows else (top, dotted)
            if holder.get("type") == "array":
                holder = holder.setdefault("items", {"type": "object"})
            holder.setdefault("properties", {})[name] = schema
            # A page marks either the required fields or the optional ones.
            if required or (True not in said and dotted in unmarked):
                holder.setdefault("required", []).append(name)
        return top

    def _table(self, table: SyntaxTreeNode) -> Iterator[dict[str, str]]:
        rows = [row for part in table.children for row in part.children]
        heads, *lines = [list(map(text_of, row.children)) for row in rows]
        columns = [self.words.kind("columns", head) for head in heads]
        if "name" not in columns:
            raise Unusable(f"no column of its table holds names: {', '.join(heads)[:100]}")
        unread = [head for head, column in zip(heads, columns, strict=True) if not column]
        self.problems += [f"the column {head!r} isn't read" for head in unread]
        for cells in lines:
            row: dict[str, str] = {}
            for column, cell in zip(columns, cells, strict=True):
                row[column] = f"{row.get(column, '')} {cell}".strip()
            yield row

    def _list(self, block: SyntaxTreeNode, outer: str) -> Iterator[dict[str, str]]:
        for item in filter(lambda item: item.children, block.children):
            text = text_of(item[0])
            if (row := self.words.item_row(text)) is None:
                if self.words.kind("marks", text) != "nothing":
                    raise Unusable(f"{text[:60]!r} is not written as `name` (type): description")
                continue
            inner = [it for it in item.children[1:] if it.type.endswith("_list")]
            nested = [it for it in inner if self.words.lists_fields(it)]
            more = [text_of(it) for it in item.children[1:] if it not in nested]
            described = " ".join([row["description"], *more])
            yield {**row, "name": outer + row["name"], "description": described}
            for fields in nested:
                yield from self._list(fields, f"{outer}{row['name'].rstrip('*?')}.")

    def _is_required(self, name: str, row: Mapping[str, str]) -> bool | None:
        for column, meaning in (("required", True), ("optional", False)):
            if column in row:
                meanings = {"required": True, "optional": False, "yes": meaning}
                if not (mark := self.words.kind("marks", row[column])):
                    self.problems.append(f"{name}: {row[column][:40]!r} is taken as optional")
                    return False
                return meanings.get(mark, not meaning)
        return {"*": True, "?": False}.get(row["name"][-1:])

    def _schema(self, name: str, row: Mapping[str, str]) -> JsonObject:
        given = {k: cell for k, cell in row.items() if self.words.kind("marks", cell) != "nothing"}
        written = given.get("type", "")
        schema = self.words.type_of(written)
        if schema is None and written.lower() != "any" and "enum" not in given:
            why = f"the type {written[:40]!r} isn't known" if written else "no type is given"
            self.problems.append(f"{name}: {why}, so any value is allowed")
        schema = schema or {}
        if "description" in given:
            schema["description"] = " ".join(given["description"].split())
        if "enum" in given:
            choices = [it.strip(_QUOTES) for it in re.split(r"[,，、|]|\s/\s", given["enum"])]
            holder = schema.setdefault("items", {}) if schema.get("type") == "array" else schema
            holder["enum"] = list(filter(None, choices))
        values = ("minimum", "maximum", "format", "default", "example")
        return schema | {key: given[key].strip(_QUOTES) for key in values if key in given}
