import pytest

from agent_seer.config.rules import load_rules
from agent_seer.wording.actions import Actions
from agent_seer.wording.grammar import Grammar
from agent_seer.wording.templates import Templates
from agent_seer.words import Words
from generating import spec, suite_of


def phrases(tmp_path, *tools):
    """The phrases of the first tool's modes, or else its own."""
    known = suite_of(tmp_path, *tools, kinds=["no_tool"]).tools
    tool, rules = known[tools[0]["name"]], load_rules(())
    words = Words(rules)
    language = words.language_of(tool.description)
    filters = {"sentence": str, "a": str, "plural": words.plural, "singular": words.singular}
    grammar, templates = Grammar(rules, words, language), Templates(language, None, filters)
    actions = Actions(known.values(), grammar, templates)
    return [actions.phrase(tool, mode) for mode in tool.modes or [None]]


def cases(*rows):
    return pytest.mark.parametrize(("name", "description", "expected"), rows)


@cases(
    ("crate", "[Storage] Weigh a crate.", "weigh a crate"),
    ("crate_weight", "Read-only. Weigh a crate.", "weigh a crate"),
    ("crate_note", "Lets the agent post a note.", "post a note"),
    ("crate_exists", "Returns true if a crate exists.", "check if a crate exists"),
    ("shelf_capacity", "Free capacity of a shelf, in kg.", "get the free capacity of a shelf"),
    ("reweigh_crate", "Re-weigh a crate.", "reweigh a crate"),
)
def test_the_command_is_found_behind_tags_and_openings(tmp_path, name, description, expected):
    assert phrases(tmp_path, spec(name, description)) == [expected]


@cases(
    ("email_verify", "", "verify the email"),
    ("review_change_request", "Review a change request.", "review a change request"),
    ("get_crate_list", "", "list the crates"),
    ("list_members_active", "", "list the active members"),
    ("create_api_key", "", "create an API key"),
    ("list_testcases", "Test cases by suite.", "list the test cases"),
    ("fuzzy_company_search", "", "run a fuzzy company search"),
    ("start_search", "Start a search.", "start a search"),
    ("get_user_details", "", "get the details of the user"),
    ("delete_tool", "Delete a tool.", "delete a tool"),
)
def test_a_name_is_read_as_a_person_would_read_it(tmp_path, name, description, expected):
    assert phrases(tmp_path, spec(name, description)) == [expected]


@cases(
    ("list_rooms", "List public or shared rooms.", "list the rooms"),
    ("create_label", "Create a text label or a photo label.", "create a label"),
    ("list_clubs", "List the clubs the authenticated member belongs to.", "list my clubs"),
    ("get_alerts", "Get alerts for the current user.", "get my alerts"),
    ("get_notes", "Fetch note records.", "get the notes"),
    ("list_overdue_bills", "Show bills which are past due.", "list the overdue bills"),
    ("fire_clip", "Start playing a clip.", "start playing a clip"),
    ("search_kb", "Semantic search over the knowledge base.", "search the knowledge base"),
    ("get_item_details", "", "get the details of the item"),
    ("get_bills", "List pending and settled bills.", "get the bills"),
    ("setup_printer", "Setup printer together with its tray.", "set up a printer"),
    ("send_otp", "Send a one-time code.", "send a one-time code"),
    ("move_to_dlq", "Move a job to the dead letter queue.", "move a job to the dead letter queue"),
    ("logs", "Get the logs captured via the probe.", "get the logs"),
)
def test_a_pared_phrase_is_left_whole_and_plain(tmp_path, name, description, expected):
    assert phrases(tmp_path, spec(name, description)) == [expected]


def test_a_record_that_a_parameter_names_gets_an_article(tmp_path):
    tool = spec("add_cards_to_deck", "", "deck_id")
    assert phrases(tmp_path, tool) == ["add cards to a deck"]


def test_words_take_the_capitals_that_the_spec_gives_them(tmp_path):
    other = spec("sync", "Copy each supplier from the LDAP server.")
    assert phrases(tmp_path, spec("list_ldap_groups", ""), other) == ["list the LDAP groups"]


def test_a_products_name_is_not_split(tmp_path):
    others = [spec(f"{verb}_site", "Works on the PayPoint site.") for verb in ("get", "add", "set")]
    assert phrases(tmp_path, spec("listPayPointThemes", ""), *others) == [
        "list the PayPoint themes"
    ]


def test_a_mode_takes_the_nouns_that_it_lacks_from_its_tool(tmp_path):
    action = {"type": "string", "enum": ["list", "get_current", "create", "delete"]}
    tool = spec("private_keys", "Manage keys.", "action", action=action)
    assert phrases(tmp_path, tool) == [
        "list the private keys",
        "get the current private key",
        "create a private key",
        "delete a private key",
    ]


def test_a_mode_of_one_unknown_word_is_a_verb_unless_it_names_a_part(tmp_path):
    action = {"type": "string", "enum": ["list", "delete", "drain", "history"]}
    tool = spec("node_management", "Manage nodes.", "action", action=action)
    assert phrases(tmp_path, tool)[2:] == ["drain a node", "get the history of a node"]


@cases(
    ("send_note", "[办公] - 消息 - 消息管理 - 发送消息 - 调用该接口发送消息。", "发送消息"),
    ("get_candles", "历史行情，返回开盘价和收盘价。", "查看历史行情"),
    ("get_trace", "根据快递单号，返回物流轨迹。", "查看物流轨迹"),
    ("get_news", "当用户询问热点时，调用此工具获取新闻列表。", "查看新闻列表"),
    ("cancel_order", "订单取消接口", "取消订单"),
    ("locate", "全球逆地理编码", "查询经纬度坐标对应的地址"),
)
def test_a_chinese_phrase_is_the_first_clause_that_commands(tmp_path, name, description, expected):
    assert phrases(tmp_path, spec(name, description)) == [expected]
