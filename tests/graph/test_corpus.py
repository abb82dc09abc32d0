from runpy import run_path
from statistics import mean

from corpus import ROOT, SHARED, needs_corpus


@needs_corpus
def test_known_links_are_found_and_few_others():
    scored = run_path(str(ROOT / "benchmarks" / "links.py"))["scores"](SHARED / "corpus")
    assert mean(score.recall for score in scored) >= 0.85
    assert min(score.recall for score in scored) >= 0.6
    assert mean(score.precision for score in scored if score.precision is not None) >= 0.9
