import re

import pytest

from generating import by_id, spec, suite_of

ID = {"type": "integer"}


def text(value, description=""):
    return {"type": "string", "examples": [value], "description": description}


def number(value, description=""):
    return {"type": "integer", "examples": [value], "description": description}


def choice(*values):
    return {"enum": [*values]}


def texts(*values):
    return {"type": "array", "items": {"type": "string"}, "minItems": 2, "examples": [[*values]]}


def record(**properties):
    return {"type": "object", "properties": properties, "required": [*properties]}


def tasks(tmp_path, name, description, required, optional=None):
    """Every one-call task of a tool, in one string, with ids as N."""
    tool = spec(name, description, " ".join(required))
    tool["inputSchema"]["properties"] = required | (optional or {})
    suite = suite_of(tmp_path, tool, kinds=["single"])
    assert by_id(suite, f"single/{name}")
    assert not [it for it in suite.coverage.notices if it.topic == "scenario dropped"]
    return re.sub(r"\b\d{3,}\b", "N", "\n".join(it.task for it in suite.scenarios))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("retries", "with 7 retries"),
        ("floor", "with floor 7"),
        ("humidity", "with a humidity of 7"),
        ("max_guests", "with at most 7 guests"),
        ("wobble", "with wobble set to 7"),
        ("flags", "with flags 7"),
    ],
)
def test_a_number_is_said_as_its_label_allows(tmp_path, name, said):
    assert said in tasks(tmp_path, "create_kiln", "Create a kiln.", {name: number(7)})


@pytest.mark.parametrize(
    ("name", "schema", "said"),
    [
        ("username", text("mira"), "the digest for user "),
        ("company_name", text("Harbor Foods"), 'for the company "Harbor Foods"'),
        ("topic", text("shipping"), 'about "shipping"'),
        ("weeks", number(6), "for 6 weeks"),
        ("format", choice("csv", "xml"), "in CSV format"),
        ("temperature_unit", choice("C", "F"), "the temperature in Fahrenheit"),
        ("detail", choice("full", "brief"), "with full detail"),
        ("language", choice("de", "lt"), "in Lithuanian (lt)"),
        ("country", choice("DE", "JP"), "in Japan (JP)"),
        ("time_range", choice("day", "week"), "from the past week"),
        ("branch", text("develop"), "on branch "),
        ("order", choice("name", "size"), "by size"),
        ("ascending", {"type": "boolean"}, "in descending order"),
        ("owner_type", choice("user", "org"), "The owner is an org."),
    ],
)
def test_a_reads_argument_is_said_by_its_role(tmp_path, name, schema, said):
    assert said in tasks(tmp_path, "get_digest", "Get the digest.", {name: schema})


def test_the_flags_of_an_object_of_permissions_say_what_someone_may_do(tmp_path):
    rights = record(manage_groups={"type": "boolean"}, view_logs={"type": "boolean"})
    said = tasks(tmp_path, "invite_member", "Invite a member.", {"permissions": rights})
    assert re.search("[Ll]et them manage groups", said)
    assert "turned" not in said


def test_a_flag_that_two_objects_have_says_whose_it_is(tmp_path):
    stage = record(use_cache={"type": "boolean"})
    said = tasks(tmp_path, "start_run", "Start a run.", {"build": stage}, {"release": stage})
    assert re.search("[Ff]or the build, (don't )?use the cache", said)


def test_the_word_before_options_stays_with_its_fields(tmp_path):
    options = {"screenshot_options": record(quality=number(90))}
    assert "screenshot quality of 90" in tasks(tmp_path, "start_crawl", "Start a crawl.", options)


def test_a_commit_message_is_not_asked_for_as_a_change(tmp_path):
    required = {"page_id": ID, "title": text("Rules"), "commit_message": text("Fix a typo")}
    said = tasks(tmp_path, "update_page", "Update a page.", required)
    assert 'The commit message is "Fix a typo"' in said


def test_a_workspace_and_its_repository_are_one_name(tmp_path):
    required = {"workspace": text("acme"), "repository": text("web")}
    assert "acme/web" in tasks(tmp_path, "list_builds", "List builds.", required)


def test_a_list_of_bare_values_is_the_verbs_object(tmp_path):
    said = tasks(tmp_path, "select_option", "Select an option.", {"values": texts("Red", "Blue")})
    assert re.search('elect the options "(Red|Blue)" and "(Red|Blue)"', said)


def test_a_choice_settles_the_alternatives_of_a_phrase(tmp_path):
    required = {"commit_id": ID, "form": choice("diff", "patch")}
    said = tasks(tmp_path, "get_diff_or_patch", "Get the diff or patch of a commit.", required)
    assert "the patch of commit" in said
    assert " or " not in said


def test_two_fields_with_one_value_say_it_once(tmp_path):
    states = choice("disabled", "limited")
    said = tasks(
        tmp_path, "create_domain", "Create a domain.", {"sending": states, "relay": states}
    )
    assert "the sending and relay to disabled" in said


def test_objects_that_each_hold_one_value_are_a_list_of_those_values(tmp_path):
    guests = {"type": "array", "minItems": 2, "items": record(email={"format": "email"})}
    said = tasks(tmp_path, "create_party", "Create a party.", {"guests": guests})
    assert re.search(r"guest emails \S+@\S+ and \S+@", said)


def test_a_request_object_goes_unsaid(tmp_path):
    required = {"kiln_request": record(name=text("Big Blue"), floor=number(2))}
    said = tasks(tmp_path, "create_kiln", "Create a kiln.", required)
    assert 'a kiln called "Big Blue" with floor 2' in said


def test_a_tool_that_creates_or_updates_is_asked_to_update_a_named_record(tmp_path):
    said = tasks(
        tmp_path, "create_kiln", "Create or update a kiln.", {"floor": number(2)}, {"kiln_id": ID}
    )
    assert "hange the floor of kiln N" in said


def test_a_period_within_a_day_names_the_day_once(tmp_path):
    moment = {"type": "string", "format": "date-time"}
    said = tasks(tmp_path, "create_meeting", "Create a meeting.", {"start": moment, "end": moment})
    assert re.search(r"from [\d:]+[ap]m to ([\d:]+[ap]m|noon) (on \d+ March|tomorrow)", said)


def test_the_one_object_that_a_tool_is_named_for_holds_what_is_made(tmp_path):
    required = {"glaze": record(title=text("Celadon"), cone=number(6), layers=number(2))}
    said = tasks(tmp_path, "create_glaze_recipe", "Create a glaze recipe.", required)
    assert 'a glaze recipe titled "Celadon"' in said


def test_a_records_type_stands_before_its_noun(tmp_path):
    required = {"account_id": ID, "account_type": choice("savings", "joint")}
    said = tasks(tmp_path, "get_balance", "Get the balance of an account.", required)
    assert "the balance of joint account N" in said


def test_the_words_of_a_command_are_one_line(tmp_path):
    line = {"type": "array", "items": {"type": "string"}, "minItems": 2}
    said = tasks(tmp_path, "create_job", "Create a job.", {"command": line})
    assert re.search(r'the command "[^" ]+ [^"]+"', said)


def test_a_field_that_the_tool_is_named_for_is_not_said_twice(tmp_path):
    required = {"kiln_id": ID, "name": text("Big Blue"), "floor": number(2)}
    said = tasks(tmp_path, "update_kiln", "Update the name of a kiln.", required)
    assert 'ename kiln N to "Big Blue"' in said


def test_a_subject_stands_before_the_text_of_a_message(tmp_path):
    required = {"subject": text("Lunch"), "body": text("See you at noon")}
    said = tasks(tmp_path, "send_email", "Send an email.", required)
    assert 'with the subject "Lunch" saying "See you at noon"' in said


def test_a_url_is_where_the_verbs_object_is(tmp_path):
    required = {"url": {"type": "string", "format": "uri"}}
    said = tasks(tmp_path, "compress_video", "Compress a video.", required)
    assert "ompress the video at https://" in said


def test_a_choice_of_key_is_the_label_of_its_value(tmp_path):
    required = {"id_type": choice("ISBN", "DOI"), "id_value": text("10.5/77")}
    assert "with the DOI " in tasks(tmp_path, "get_book", "Get a book.", required)


def test_a_free_key_that_is_also_a_parameter_is_said_with_its_object(tmp_path):
    required = {"name": text("Resize"), "data": {"type": "object", "examples": [{"name": "a"}]}}
    assert "In the data, set the name" in tasks(tmp_path, "add_job", "Add a job.", required)


def test_a_selector_stands_in_brackets_after_its_elements_name(tmp_path):
    required = {"element": text("Pay button"), "selector": text("#pay")}
    said = tasks(tmp_path, "click", "Click on an element.", required)
    assert re.search(r'"[^"]+" \(\S+\)', said)
    assert "selector" not in said


def test_an_object_within_a_free_object_is_said_in_words(tmp_path):
    layout = {"type": "object", "examples": [{"rows": [{"height": 2, "kind": "chart"}]}]}
    said = tasks(tmp_path, "create_board", "Create a board.", {"layout": layout})
    assert 'the rows to an entry with height 2 and kind "chart"' in said


def test_a_record_from_a_result_keeps_the_word_that_tells_its_tool_from_others(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_templates", "List templates.", ""),
        spec("get_sms_template", "Get an SMS template.", "template_id"),
        spec("get_email_template", "Get an email template.", "template_id"),
        kinds=["chain"],
    )
    [task] = [it.task for it in suite.scenarios if "get_sms_template" in it.id]
    assert "the SMS template called" in task


def test_a_setting_that_two_calls_need_is_said_once(tmp_path):
    tools = [spec("create_mirror", "Create a mirror.", "name provider")]
    tools.append(spec("sync_mirror", "Sync a mirror.", "mirror_id provider"))
    for tool in tools:
        tool["inputSchema"]["properties"]["provider"] = choice("north", "south")
    [scenario] = suite_of(tmp_path, *tools, kinds=["chain"]).scenarios
    assert scenario.task.count("provider") == 1


def test_a_choice_that_is_a_verb_is_said_as_a_wish(tmp_path):
    required = {"review_id": ID, "event": choice("APPROVE", "REQUEST_CHANGES")}
    said = tasks(tmp_path, "submit_review", "Submit a review.", required)
    assert "I want to request changes." in said


def test_a_limit_beside_a_page_is_the_pages_size(tmp_path):
    said = tasks(tmp_path, "list_kilns", "List kilns.", {"page": ID, "limit": number(15)})
    assert "15 per page" in said


@pytest.mark.parametrize(
    ("name", "description", "required", "said"),
    [
        ("assign_issue", "Assign an issue.", {"issue_id": ID, "assignee": text("mira")}, "N to "),
        ("scale_pool", "Scale a pool.", {"pool_id": ID, "replicas": number(6)}, "N to 6 replicas"),
        (
            "create_transfer",
            "Create a transfer.",
            {"from_account": text("Savings"), "to_account": text("Travel")},
            'transfer from "Savings" to "Travel"',
        ),
    ],
)
def test_a_value_completes_its_verb(tmp_path, name, description, required, said):
    assert said in tasks(tmp_path, name, description, required)


def test_a_listed_object_goes_by_the_record_that_it_names(tmp_path):
    invoices = {"type": "array", "minItems": 2, "items": record(invoice_id=ID, amount=number(80))}
    said = tasks(tmp_path, "create_payment", "Create a payment.", {"invoices": invoices})
    assert "two invoices: invoice N with an amount of " in said


def test_an_id_is_called_one_where_such_records_have_numbers(tmp_path):
    required = {"issue_number": ID, "sub_issue_id": ID}
    said = tasks(tmp_path, "add_sub_issue", "Add a sub-issue to an issue.", required)
    assert "sub-issue ID N to issue N" in said


def test_days_ahead_and_days_past_are_told_apart(tmp_path):
    required = {"forecast_days": number(3), "past_days": number(2)}
    said = tasks(tmp_path, "get_forecast", "Get the forecast.", required)
    assert "the next 3 days" in said
    assert "the last 2 days" in said


def test_chinese_records_own_each_other(tmp_path):
    required = {"organization_id": ID, "team_id": ID}
    said = tasks(tmp_path, "list_members", "查询成员。", required)
    assert re.search(r"组织\d+的团队\d+的成员", said)
