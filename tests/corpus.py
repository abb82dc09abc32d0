"""Published specifications that lie beside the checkout, where they do."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
SPECS = sorted((SHARED / "corpus" / "specs").glob("*"))
AWKWARD = SHARED / "cases" / "awkward-tools.json"

needs_corpus = pytest.mark.skipif(not SPECS, reason="the corpus is not beside this checkout")
