"""The frame that both reports share: one file that needs no network.

A report is JSON and a script that draws it with the helpers in `assets/page.js`. Those make
only elements and text nodes, so nothing from a spec or an agent is ever parsed as markup.
"""

from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files

from agent_seer.jsondata import Json, encoder

_PAGE = """\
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
<header><b>Agent Seer</b><nav></nav></header>
<main>
<h1>{title}</h1>
<noscript>This report is drawn by a script. The JSON files beside it hold the same data.</noscript>
</main>
<script type="application/json" id="data">{data}</script>
<script>{script}</script>
</body>
</html>
"""


compact = encoder(",", ":")


def page(title: str, data: Json, *scripts: str) -> str:
    """A whole page. `scripts` name files in `assets/`, which see the data as `data`."""
    return page_around(title, compact(data), *scripts)


def page_around(title: str, text: str, *scripts: str) -> str:
    """The same, for data that is JSON text already."""
    script = "".join(map(_asset, ("page.js", *scripts)))
    allowed = b64encode(sha256(script.encode()).digest()).decode()
    return _PAGE.format(
        policy=f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{allowed}'",
        title=escape(title),
        style=_asset("page.css"),
        data=text.replace("<", "\\u003c"),
        script=script,
    )


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")
