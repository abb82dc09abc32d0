from agent_seer.model.coverage import Coverage, Target
from agent_seer.model.notice import Notice
from agent_seer.model.suite import Suite
from agent_seer.reports.terminal import print_coverage
from shop_project import HOSTILE


def printed(capsys, targets=(), notices=()):
    print_coverage(Suite({}, coverage=Coverage(tuple(targets), 0, tuple(notices))))
    return capsys.readouterr().out


def test_a_share_that_falls_short_is_never_rounded_up_to_all(capsys):
    targets = [Target(f"path/{n}", "paths", "t", "s" if n else "", "capped") for n in range(5000)]
    assert "paths 4,999 4,999 5,000 99.9% capped" in " ".join(printed(capsys, targets).split())


def test_notices_are_counted_by_topic_and_the_first_few_have_their_mends(capsys):
    notices = [Notice("tool left out", f"t.p{n}", "guessed", f"mend {n} " * 30) for n in range(10)]
    text = printed(capsys, notices=notices)
    assert "tool left out (10)" in text and "and 7 more" in text
    assert notices[2].mend in text and "t.p3" not in text


def test_text_from_a_specification_is_neither_markup_nor_a_control_sequence(capsys):
    target = Target("tool/t", "tools", "t", reason="[/nope]\x1b[2J")
    text = printed(capsys, [target], [Notice(HOSTILE, HOSTILE, HOSTILE, HOSTILE)])
    assert "\x1b" not in text and "[/nope]" in text and text.count("[bold]") == 4
