from generating import api_suite, operation, smallest, spec, suite_of


def hidden(suite):
    return {it.expected_tool_calls[0].tool: it.hidden_tools for it in smallest(suite)}


def test_tools_that_are_asked_for_in_the_same_words_are_withheld_from_each_other(tmp_path):
    suite = api_suite(
        tmp_path,
        operation("POST /inkjet/html", "Convert HTML to PDF", "html", id="inkjetFromHtmlPost"),
        operation("POST /laser/html", "Convert HTML to PDF", "html", id="laserFromHtmlPost"),
    )
    assert hidden(suite) == {
        "inkjetFromHtmlPost": ("laserFromHtmlPost",),
        "laserFromHtmlPost": ("inkjetFromHtmlPost",),
    }
    assert all("convert the html" in it.task.lower() for it in smallest(suite))


def test_a_tool_that_the_words_or_the_arguments_rule_out_stays_on_offer(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_crates", "List the crates."),
        spec("list_sealed_crates", "List the sealed crates."),
        spec("count_crates", "Count the crates."),
        spec("get_crate_by_id", "Get a crate.", "crate_id", crate_id=""),
        spec("get_crate_by_label", "Get a crate.", "label", label=""),
        spec("login", "Log in."),
        spec("logout", "Log out."),
    )
    assert not any(hidden(suite).values())


def test_the_order_of_two_nouns_tells_tools_apart(tmp_path):
    suite = api_suite(
        tmp_path,
        operation("GET /pupils/{id}/clubs", "List the clubs of a pupil", "id"),
        operation("GET /clubs/{id}/pupils", "List the pupils of a club", "id"),
    )
    assert not any(hidden(suite).values())


def test_a_parameter_that_takes_several_sorts_of_value_can_stand_for_one_of_them(tmp_path):
    ref = ("ref", {"description": "name of branch/tag/commit"})
    suite = api_suite(
        tmp_path,
        operation("GET /checks/{sha}", "List a commit's checks", "sha", id="listChecks"),
        operation("GET /commits/{ref}/checks", "List a commit's checks", ref, id="listChecksByRef"),
    )
    assert hidden(suite)["listChecks"] == ("listChecksByRef",)
