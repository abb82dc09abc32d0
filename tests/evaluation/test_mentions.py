import pytest

from agent_seer.evaluation.mentions import reply_holds
from agent_seer.evaluation.vocabulary import built_in_vocabulary


@pytest.mark.parametrize(
    ("value", "reply"),
    [
        (25, "There are 25."),
        (25, "还有25个"),
        (25, "It is **25**°C"),
        (25, "sizes 10,25,40"),
        (1250.5, "That is $1,250.50 in all"),
        ("1250.50", "1,250.5"),
        (-3, "It is −3 outside"),
        ("in_progress", "It is In Progress."),
        ("Malmö", "in MALMÖ"),
        ("小雨", "现在是小雨天气"),
        (["red", "blue"], "Blue and red"),
        ("2026-03-03T09:00:00Z", "on March 3rd, 2026"),
        ("2026-03-03", "on 3 March"),
        ("2026-03-04", "是2026年3月4日"),
    ],
)
def test_a_reply_holds_a_value_however_it_is_formatted(value, reply):
    assert reply_holds(reply, value, built_in_vocabulary())


@pytest.mark.parametrize(
    ("value", "reply"),
    [
        (25, "There are 250."),
        (25, "There are 2.5"),
        (25, "There are 25.7"),
        (25, "There are 0.25"),
        (25, "There are 25,000"),
        (250, "There are 1,250"),
        (25, "It is -25"),
        (25, "See item A25"),
        ("open", "It was reopened"),
        (["red", "blue"], "Red"),
        ("2026-03-03", "on March 30"),
        ("2026-03-03", "on March 3, 2025"),
    ],
)
def test_part_of_a_longer_word_or_number_is_not_the_value(value, reply):
    assert not reply_holds(reply, value, built_in_vocabulary())
