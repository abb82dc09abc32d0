"""A small agent with no model behind it, to show what `seer-gen run` hands an agent.

It picks the tool whose words are most like the request's, fills the arguments with what it can
spot in the text, and asks when a required one is missing. It makes one call a turn, so it fails
most chains: the report has something to show. Put your own agent's loop in `run`.
"""

import json
import re

WORD = re.compile(r"[a-z]{3,}|[\u4e00-\u9fff]")
QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”')
EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
CODE = re.compile(r"\b[a-z]+_\w+|\b[A-Z]+-?\d+\b|\b\d{3,}\b")
NUMBER = re.compile(r"(?<![\w.-])-?\d+(?:\.\d+)?\b")
SYNONYMS = {"show": "get", "look": "get", "what": "get", "find": "search", "open": "create"}


def run(messages, tools):
    """`messages` are the conversation so far, and `tools` map each name to a callable."""
    request = " ".join(message["content"] for message in messages if message["role"] == "user")
    tool = max(tools.values(), key=lambda tool: likeness(tool, request), default=None)
    if tool is None or likeness(tool, request) < 1:
        return "I have no tool for that."
    arguments = read_arguments(tool.parameters, request)
    if missing := [name for name in tool.parameters.get("required", ()) if name not in arguments]:
        return f"What should {' and '.join(missing)} be?"
    if problem := out_of_range(tool.parameters, arguments):
        return f"I can't do that: {problem}."
    result = tool(**arguments)
    if "error" in json.dumps(result) and re.search(r"retry|again|temporar", str(result), re.I):
        result = tool(**arguments)
    return f"{tool.name} answered: {json.dumps(result, ensure_ascii=False)}"


def words(text):
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    return {SYNONYMS.get(word, word).removesuffix("s") for word in WORD.findall(spaced)}


def likeness(tool, request):
    said, name = words(QUOTED.sub(" ", request)), words(tool.name)
    return 2 * len(said & name) / max(len(name), 1) + 0.1 * len(said & words(tool.description))


def read_arguments(schema, request):
    """Each value in the request goes to at most one parameter, the required ones first."""
    plain = QUOTED.sub(" ", request)
    found = {
        "text": ["".join(groups) for groups in QUOTED.findall(request)],
        "email": EMAIL.findall(request),
        "id": CODE.findall(EMAIL.sub(" ", plain)),
        "number": NUMBER.findall(plain),
    }
    required, properties = schema.get("required", ()), schema["properties"]
    arguments = {}
    for name in sorted(properties, key=lambda name: name not in required):
        declared = properties[name]
        if "enum" in declared:
            spoken = {str(choice).replace("_", " "): choice for choice in declared["enum"]}
            said = [text for text in spoken if re.search(rf"\s{re.escape(text)}\b", plain, re.I)]
            if said:
                arguments[name] = spoken[max(said, key=len)]
        elif values := found.get(sort_of(name, declared)):
            value = values.pop(0)
            arguments[name] = value if declared["type"] == "string" else float_or_int(value)
    return arguments


def sort_of(name, declared):
    if declared.get("type") in ("integer", "number"):
        return "number"
    if declared.get("type") != "string":
        return None
    if "email" in name:
        return "email"
    return "id" if name.lower().endswith(("id", "number", "code")) else "text"


def float_or_int(text):
    return float(text) if "." in text else int(text)


def out_of_range(schema, arguments):
    for name, value in arguments.items():
        declared = schema["properties"][name]
        keys = ("minLength", "maxLength") if isinstance(value, str) else ("minimum", "maximum")
        size = len(value) if isinstance(value, str) else value
        if isinstance(size, int | float):
            least, most = (declared.get(key, size) for key in keys)
            if not least <= size <= most:
                return f"{name} is outside its limits"
    return None
