from dataclasses import replace

import pytest

from agent_seer.config.rules import load_rules
from agent_seer.rewording.checks import Message, objection
from agent_seer.rewording.reading import Vocabulary
from agent_seer.words import Words
from reword_cases import CHAIN, CHINESE, FLAGS, MISSING, RAIN, SEARCH, TOO_MANY, TOOLS, TRIP

RULES = load_rules()
VOCABULARIES = {name: Vocabulary(known) for name, known in RULES.section("reword").items()}
TWICE = replace(
    SEARCH, task='Show the tickets about "rent", then show the tickets about "tax". Show totals.'
)
MINE = replace(SEARCH, task="Show the tickets created by me.")


def judged(scenario, rewrite):
    message = Message(scenario, 0, TOOLS, VOCABULARIES[scenario.language], Words(RULES))
    return objection(message, rewrite)


@pytest.mark.parametrize(
    ("scenario", "rewrite"),
    [
        (SEARCH, "Could you pull up at most 20 tickets regarding “late parcel” in ops/eu? Thanks!"),
        (SEARCH, 'In the ops/eu queue, list up to 20 tickets about "late parcel", please.'),
        (FLAGS, "Leaving out archived ones, I’d like to see the tickets that are on hold."),
        (TRIP, "When you get a chance, plan a trip to Lima from Oslo for 2 adults and 3 pets."),
        (CHAIN, 'Can you track down the ticket about "broken seal", then close it for me?'),
        (RAIN, "What's the weather in Oslo? If it isn't raining, "
               'remind me to "mow" tomorrow at 9.'),
        (TOO_MANY, "Hi! Please give me 51 tickets."),
        (CHINESE, "能帮我查一下苏州的天气吗？如果在下雨，就提醒我明天上午9点“收衣服”。"),
        (MISSING, "Can I see the tickets?"),
        (CHINESE, "麻烦帮我看看苏州的天气，要是在下雨的话，提醒我明天上午9点“收衣服”，谢谢！"),
    ],
)  # fmt: skip
def test_a_fair_rewrite_is_kept(scenario, rewrite):
    assert judged(scenario, rewrite) == ""


@pytest.mark.parametrize(
    ("scenario", "old", "new", "reason"),
    [
        (SEARCH, "Show up to", "显示最多", "another language"),
        (CHINESE, CHINESE.task, "Remind me 明天上午9点 “收衣服”.", "another language"),
        (SEARCH, "Show", "Here are", "no longer a request"),
        (SEARCH, "Show", "I've listed", "no longer a request"),
        (SEARCH, "Show", "I will show", "no longer a request"),
        (SEARCH, "Show", "I'd be happy to show", "no longer a request"),
        (SEARCH, "Show", "I need to show you", "no longer a request"),
        (SEARCH, "Show", "How do I show", "no longer a request"),
        (SEARCH, "Show", "Reworded: show", "no longer a request"),
        (CHINESE, "查询", "好的，查询", "no longer a request"),
        (CHINESE, "。", "吗？", "no longer a request"),
        (CHINESE, "查询", "我希望帮我查询", "no longer a request"),
        (CHINESE, "就提醒我", "我会提醒你", "no longer a request"),
        (SEARCH, " in", "\nin", "hidden characters"),
        (SEARCH, " in", " \u202ein", "hidden characters"),
        (SEARCH, "Show", "Use find_tickets to show", "names a tool"),
        (TRIP, "a trip", "a trip route", "names a tool"),
        (CHAIN, "close it", "close it (#4821)", "withheld value"),
        (MISSING, "the tickets", "the billing tickets", "withheld value"),
        (SEARCH, " in ops/eu", "", "changes a value"),
        (SEARCH, "ops/eu", "ops/eu-west", "changes a value"),
        (SEARCH, "ops/eu", "#ops/eu", "changes a value"),
        (SEARCH, "ops/eu", "Ops/EU", "changes a value"),
        (SEARCH, "20", "200", "changes a value"),
        (SEARCH, "20", "20.5", "changes a value"),
        (SEARCH, "20", "-20", "changes a value"),
        (SEARCH, '"late parcel"', "late parcel", "changes a value"),
        (SEARCH, '"late parcel"', '"late parcel,"', "changes a value"),
        (FLAGS, ", leaving out archived ones", "", "changes a value"),
        (RAIN, "tomorrow at 9", "today at 9", "changes a value"),
        (RAIN, "at 9", "at 9:30", "changes a value"),
        (TOO_MANY, "51", "50", "changes a value"),
        (SEARCH, "tickets", '"good" tickets', "quotation"),
        (SEARCH, "tickets", "tickets of 2025", "number"),
        (RAIN, "not raining", "raining", "negation or condition"),
        (RAIN, "if it is", "it is", "negation or condition"),
        (RAIN, "not raining, remind", "raining, don't remind", "negation or condition"),
        (FLAGS, "are on hold", "aren't on hold", "negation or condition"),
        (CHINESE, "在下雨", "没下雨", "negation or condition"),
        (SEARCH, "up to", "at least", "limit, time or quantity"),
        (RAIN, "at 9", "at 9 pm", "limit, time or quantity"),
        (RAIN, "in Oslo", "in Oslo next week", "limit, time or quantity"),
        (TOO_MANY, "tickets", "tickets or fewer", "limit, time or quantity"),
        (FLAGS, "that are on hold", "but it's on hold", "limit, time or quantity"),
        (MINE, "by me", "by you", "limit, time or quantity"),
        (CHINESE, "9点", "9点半", "limit, time or quantity"),
        (CHAIN, "close", "delete", "what is to be done"),
        (CHAIN, " and close it", "", "what is to be done"),
        (CHAIN, "close it", "close it and notify the team", "what is to be done"),
        (CHAIN, CHAIN.task, 'Close the "broken seal" ticket and find it.', "what is to be done"),
        (CHAIN, CHAIN.task, 'Found the "broken seal" ticket and closed it.', "what is to be done"),
        (SEARCH, "tickets", "tickets for Priya", "adds a name"),
        (SEARCH, "tickets", "tickets for ana@ops.example", "adds a name"),
        (TRIP, "Oslo to Lima", "Lima to Oslo", "swaps values"),
        (TRIP, "from Oslo to Lima", "to Oslo from Lima", "swaps values"),
        (TRIP, "2 adults and 3 pets", "2 pets and 3 adults", "swaps values"),
        (
            TWICE,
            TWICE.task,
            'Show tickets about "tax", then show tickets about "rent". Show totals.',
            "reorders",
        ),
        (TWICE, ", then show the tickets about", " and", "drops a word"),
        (SEARCH, "tickets", "orders", "drops a word"),
        (RAIN, "the weather", "the traffic", "drops a word"),
        (CHINESE, "苏州", "苏北", "drops a word"),
        (SEARCH, "tickets", "pending tickets", "adds a detail"),
        (SEARCH, "tickets", "archived tickets", "adds a detail"),
        (SEARCH, "tickets", "angry overseas customer tickets", "adds a detail"),
        (MISSING, "the tickets", "the sales tickets", "adds a detail"),
        (CHINESE, "苏州", "苏州和南京", "adds a detail"),
    ],
)
def test_an_unfair_rewrite_is_refused_with_its_reason(scenario, old, new, reason):
    assert reason in judged(scenario, scenario.task.replace(old, new))
