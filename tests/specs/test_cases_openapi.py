"""What OpenAPI documents do that loses a call, a parameter or a whole operation."""

from dataclasses import replace

import pytest

from agent_seer.validation.checks import faults
from cases import (
    COUNT,
    FLAG,
    TEXT,
    api,
    built,
    calls,
    content,
    doing,
    notices,
    parameter,
    ref,
    sent,
    shaped,
)
from generating import by_id, of_kind, sure

OTHER = {"/hives": {"get": doing("listHives")}}


def swagger(paths, **more):
    return {"swagger": "2.0", "paths": paths, **more}


@pytest.mark.parametrize(("in_path", "in_body"), [(int, str), (str, int), (str, str)])
def test_an_id_in_the_path_and_in_the_body_is_one_id_in_each_ones_type(tmp_path, in_path, in_body):
    types = {int: {"type": "integer"}, str: TEXT}
    body = shaped("id title", id=types[in_body], title=TEXT)
    put = doing("replaceAlbum", parameter("id", "path", types[in_path]), body=body)
    suite = built(tmp_path, api({"/albums/{id}": {"put": put}}))
    for it in sent(suite):
        assert (type(it["id"]), type(it["body_id"])) == (in_path, in_body)
        assert str(it["id"]) == str(it["body_id"])
    assert sure(suite)
    assert of_kind(suite, "missing") == []


@pytest.mark.parametrize("is_swagger", [False, True])
@pytest.mark.parametrize(
    ("where", "name", "in_scheme"),
    [("header", "Beekeeper", "beekeeper"), ("query", "wsid", "wsid"), ("cookie", "sid", "sid")],
)
def test_the_key_of_a_security_scheme_is_held_and_never_asked_for(
    tmp_path, is_swagger, where, name, in_scheme
):
    schemes = {"key": {"type": "apiKey", "in": where, "name": in_scheme}}
    paths = {"/hives/{id}": {"get": doing("getHive", parameter(name, where))}}
    spec = (
        swagger(paths, securityDefinitions=schemes)
        if is_swagger
        else api(paths, securitySchemes=schemes)
    )
    suite = built(tmp_path, spec)
    assert sure(suite) == list(suite.scenarios)
    for made in suite.scenarios:
        for call in made.expected_tool_calls:
            key = call.arguments[name]
            assert key in made.env
            assert key not in f"{made.messages} {call.result}"
    assert suite.tools["getHive"].published["properties"][name] == TEXT


def test_a_parameter_of_a_keys_name_in_another_place_is_the_users(tmp_path):
    schemes = {"key": {"type": "apiKey", "in": "header", "name": "city"}}
    paths = {"/hives": {"get": doing("listHives", parameter("city"))}}
    made = by_id(built(tmp_path, api(paths, securitySchemes=schemes)), "single/listHives")
    assert made.calls[0].arguments["city"] in made.task


def beside_ref(folder, version, **keys):
    shelf = "definitions" if version == "2.0" else "components/schemas"
    roast = {"Roast": {**TEXT, "enum": ["light", "dark"]}}
    body = shaped("roast", roast=ref("Roast", shelf) | keys)
    if version == "2.0":
        paths = {"/brews": {"post": doing("createBrew", parameter("brew", "body", body))}}
        return built(folder, swagger(paths, definitions=roast))
    paths = {"/brews": {"post": doing("createBrew", body=body)}}
    return built(folder, api(paths, version, schemas=roast))


@pytest.mark.parametrize("version", ["2.0", "3.0.3"])
def test_before_3_1_constraints_beside_a_reference_are_ignored_with_a_notice(tmp_path, version):
    suite = beside_ref(tmp_path, version, type="object", const="dark")
    assert {it["roast"] for it in sent(suite)} == {"light", "dark"}
    assert "ignores const beside $ref" in notices(suite)


def test_from_3_1_constraints_beside_a_reference_hold(tmp_path):
    assert {it["roast"] for it in sent(beside_ref(tmp_path, "3.1.0", const="dark"))} == {"dark"}


def test_a_description_and_nullable_beside_a_reference_are_read_as_they_are_meant(tmp_path):
    suite = beside_ref(tmp_path, "3.0.3", description="Null for green beans.", nullable=True)
    assert {it["roast"] for it in sent(suite)} == {"light", "dark", None}
    assert notices(suite) == ""


def test_the_query_method_reads_and_additional_operations_are_tools(tmp_path):
    item = {
        "query": doing("hiveReport", body=shaped("city", city=TEXT)),
        "additionalOperations": {"PURGE": doing("purgeHives"), "LOCK": {"summary": "Lock hives"}},
        "COPY": doing("copyHives"),
    }
    suite = built(tmp_path, api({"/hives": item}, "3.2.0"))
    assert {it.tool for it in calls(suite)} == {"hiveReport", "purgeHives", "lock_hives"}
    assert suite.tools["hiveReport"].behaviour.effect == "read"
    assert suite.tools["purgeHives"].operation == "PURGE /hives"
    assert "'COPY' is no method" in notices(suite)


@pytest.mark.parametrize(("schema", "name"), [(shaped("city", city=TEXT), "city"), (TEXT, "all")])
def test_a_whole_query_string_gives_its_fields_or_itself(tmp_path, schema, name):
    whole = {"name": "all", "in": "querystring", **content(schema)}
    suite = built(tmp_path, api({"/hives": {"get": doing("listHives", whole)}}, "3.2.0"))
    assert {tuple(it) for it in sent(suite)} == {(name,)}


def test_shared_media_types_streams_and_data_values_are_read(tmp_path):
    breed = {"examples": {"one": ref("Breed", "components/examples")}}
    post = doing("createHive", parameter("breed") | breed)
    post["requestBody"] = {"content": {"application/json": ref("Hive", "components/mediaTypes")}}
    get = doing("listHives")
    get["responses"]["200"] = {
        "content": {"application/jsonl": ref("Feed", "components/mediaTypes")}
    }
    media = {
        "Hive": {
            "schema": shaped("site", site=TEXT),
            "examples": {"a": {"dataValue": {"site": "N-4"}}},
        },
        "Feed": {"itemSchema": shaped("frames", frames=COUNT)},
    }
    examples = {"Breed": {"dataValue": "carniolan"}}
    spec = api({"/hives": {"post": post, "get": get}}, "3.2.0", mediaTypes=media, examples=examples)
    suite = built(tmp_path, spec)
    assert sent(suite, "createHive")[0] == {"breed": "carniolan", "site": "N-4"}
    assert {tuple(row) for it in calls(suite, "listHives") for row in it.result} == {("frames",)}
    assert notices(suite) == ""


def with_body(folder, body, verb="close"):
    post = doing(f"{verb}Claim", parameter("dry", schema=FLAG, required=False))
    paths = {f"/claims/{{id}}/{verb}": {"post": post | {"requestBody": body}}}
    return built(folder, api(paths | OTHER))


@pytest.mark.parametrize("verb", ["close", "update", "search", "get"])
@pytest.mark.parametrize(
    "fields",
    [
        {"reason": TEXT, "notify": FLAG},
        {"stage": {**COUNT, "deprecated": True}},
        {"token": TEXT},
        {"lost": ref("Nothing"), "stage": COUNT},
    ],
    ids=["optional", "deprecated", "held", "partly unread"],
)
def test_a_required_body_that_requires_no_field_is_still_sent(tmp_path, verb, fields):
    suite = with_body(tmp_path, content(shaped(**fields)), verb)
    own = [call for it in suite.scenarios for call in it.calls if call.tool == f"{verb}Claim"]
    assert own
    assert all(call.arguments.keys() & fields for call in own)


def test_an_optional_body_may_be_left_out(tmp_path):
    suite = with_body(tmp_path, content(shaped(reason=TEXT), required=False))
    assert by_id(suite, "single/closeClaim").calls[0].arguments.keys() == {"id"}


def test_a_required_body_with_no_field_to_give_is_sent_empty(tmp_path):
    suite = with_body(tmp_path, content(shaped(state={**TEXT, "readOnly": True})))
    assert all(it["body"] == {} for it in sent(suite, "closeClaim"))


def test_a_required_body_of_unknown_shape_is_a_guess(tmp_path):
    suite = with_body(tmp_path, {"required": True, "content": {"application/json": {}}})
    assert all(it["body"] for it in sent(suite, "closeClaim"))
    assert sure(suite, "single/closeClaim") == []


@pytest.mark.parametrize(
    "body",
    [
        {"required": True},
        content(ref("Nothing")),
        content(shaped(lost=ref("Nothing"))),
        content({"allOf": [ref("Nothing"), shaped(reason=TEXT)]}),
        {"required": True, "content": {"application/json": ref("Nothing")}},
    ],
)
def test_a_required_body_that_cannot_be_read_costs_its_tool(tmp_path, body):
    suite = with_body(tmp_path, body)
    assert list(suite.tools) == ["listHives"]
    assert ("tool left out", "closeClaim") in {
        (it.topic, it.subject) for it in suite.coverage.notices
    }


@pytest.mark.parametrize("name", ["claim", None])
def test_swaggers_required_body_is_sent_with_or_without_a_name(tmp_path, name):
    post = doing("closeClaim", parameter(name, "body", shaped(reason=TEXT)))
    suite = built(tmp_path, swagger({"/claims/{id}/close": {"post": post}}))
    assert all("reason" in it for it in sent(suite))


def test_a_scenario_without_a_required_body_is_not_valid(tmp_path):
    suite = with_body(tmp_path, content(shaped(reason=TEXT)))
    made = by_id(suite, "single/closeClaim")
    bare = replace(made.calls[0], arguments={"id": made.calls[0].arguments["id"]})
    assert faults(replace(made, expected_tool_calls=(bare,)), suite.tools) == [
        "the call of closeClaim sends no body, though one is required"
    ]
