"""The frame that all reports share: one file that needs no network.

A report is JSON and a script that draws it with the helpers in `assets/page.js`. Those make
only elements and text nodes, so nothing from a spec or an agent is ever parsed as markup.
"""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from html import escape
from importlib.resources import files

from agent_seer.jsondata import Json, encoder

_OPENING = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Agent Seer</title>
<style>{style}</style>
</head>
<body>
<header><h1>Agent Seer <span>{title}</span></h1><nav aria-label="Views"></nav></header>
<main>
<noscript>This report is drawn by a script. The JSON files beside it hold the same data.</noscript>
</main>
<script type="application/json" id="data">"""
_CLOSING = """\
</script>
<script>{script}</script>
</body>
</html>
"""


compact = encoder(",", ":")


def page(title: str, data: Json, *scripts: str) -> str:
    """A whole page. `scripts` name files in `assets/`, which see the data as `data`."""
    return "".join(page_pieces(title, [compact(data)], *scripts))


def page_pieces(title: str, data: Iterable[str], *scripts: str) -> Iterator[str]:
    """The same in pieces, for data that is pieces of JSON text."""
    script = "".join(map(_asset, ("page.js", "views.js", "lists.js", *scripts)))
    allowed = b64encode(sha256(script.encode()).digest()).decode()
    yield _OPENING.format(
        policy=f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{allowed}'",
        title=escape(title),
        style=_asset("page.css"),
    )
    yield from (piece.replace("<", "\\u003c") for piece in data)
    yield _CLOSING.format(script=script)


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")
