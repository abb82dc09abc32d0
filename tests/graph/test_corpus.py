from runpy import run_path
from statistics import mean

import pytest

from corpus import ROOT, SHARED, needs_corpus

pytestmark = needs_corpus


@pytest.fixture(scope="module")
def scored():
    return run_path(str(ROOT / "benchmarks" / "links.py"))["scores"](SHARED / "corpus")


def test_most_known_links_are_found(scored):
    assert mean(score.recall for score in scored) >= 0.85


def test_no_spec_has_most_of_its_links_missed(scored):
    assert {score.spec: score.recall for score in scored if score.recall < 0.6} == {}


def test_few_links_that_are_no_guess_are_wrong(scored):
    assert mean(score.precision for score in scored if score.precision is not None) >= 0.9
