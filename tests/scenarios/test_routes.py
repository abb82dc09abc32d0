"""What an OpenAPI operation's id, path and method mean for its scenarios."""

import json

import agent_seer
from generating import by_id

RECORD = {"type": "object", "properties": {"id": {"type": "string"}, "name": {"type": "string"}}}


def operation(id, summary, *in_path, result=RECORD):
    schema = {"type": "string"}
    return {
        "operationId": id,
        "summary": summary,
        "parameters": [
            {"name": it, "in": "path", "required": True, "schema": schema} for it in in_path
        ],
        "responses": {"200": {"content": {"application/json": {"schema": result}}}},
    }


def suite_of(folder, paths):
    (folder / "api.json").write_text(json.dumps({"openapi": "3.1.0", "paths": paths}))
    return agent_seer.build(agent_seer.load_config(tools=str(folder / "api.json")))


def test_the_route_that_fastapi_adds_to_an_id_goes_unsaid(tmp_path):
    name = "create_shelf_api_v1_room__room_id__shelf__post"
    paths = {"/api/v1/room/{room_id}/shelf/": {"post": operation(name, "Create Shelf", "room_id")}}
    task = by_id(suite_of(tmp_path, paths), f"single/{name}").task
    assert "a shelf in room " in task


def test_a_path_parameter_that_clips_its_collection_names_those_records(tmp_path):
    many = {"type": "array", "items": RECORD}
    paths = {
        "/integrations": {"get": operation("list_integrations", "List them", result=many)},
        "/integrations/{integ_id}": {"delete": operation("delete_one", "Delete", "integ_id")},
    }
    assert by_id(suite_of(tmp_path, paths), "chain/list_integrations>delete_one.integ_id")


def test_an_operation_that_answers_to_two_methods_is_offered_once(tmp_path):
    marking = {it: operation(f"{it}_seen", "Mark a note as read", "id") for it in ("put", "post")}
    suite = suite_of(tmp_path, {"/notes/{id}/seen": marking})
    assert by_id(suite, "single/put_seen").hidden_tools == ("post_seen",)


def test_a_list_is_spoken_of_by_its_entity_unless_the_result_holds_two(tmp_path):
    many = {"properties": {"webServiceShelves": {"type": "array", "items": RECORD}}}
    paths = {
        "/shelves": {"get": operation("list_shelves", "List shelves", result=many)},
        "/shelves/{id}": {"delete": operation("delete_shelf", "Delete a shelf", "id")},
    }
    task = by_id(suite_of(tmp_path, paths), "chain/list_shelves>delete_shelf.id").task
    assert "web service" not in task


def test_a_field_beside_a_list_is_not_taken_for_one_of_its_items(tmp_path):
    names = {"type": "array", "items": {"type": "string"}}
    envelope = {"properties": {"shelfName": {"type": "string"}, "data": names}}
    paths = {
        "/shelves": {"get": operation("list_shelves", "List shelves", result=envelope)},
        "/shelves/{shelfName}": {"get": operation("get_shelf", "Get a shelf", "shelfName")},
    }
    suite = suite_of(tmp_path, paths)
    assert any(link.field == "/shelfName" for link in suite.graph.links)
    assert not [it.id for it in suite.scenarios if "list_shelves>" in it.id]


def test_an_option_of_both_query_and_body_is_sent_once(tmp_path):
    number = {"type": "integer", "description": "The position"}
    adding = operation("add_book", "Add a book")
    adding["parameters"] = [{"name": "position", "in": "query", "schema": number}]
    body = {"properties": {"position": number, "title": {"type": "string"}}}
    adding["requestBody"] = {"content": {"application/json": {"schema": body}}}
    suite = suite_of(tmp_path, {"/books": {"post": adding}})
    given = [call.arguments.keys() for it in suite.scenarios for call in it.expected_tool_calls]
    assert any("body_position" in it for it in given)
    assert not any({"position", "body_position"} <= it for it in given)


def test_a_collection_whose_noun_is_also_a_verb_is_no_command(tmp_path):
    name = "delete_albums_comments_by_commentId"
    paths = {"/albums/comments/{commentId}": {"delete": operation(name, "", "commentId")}}
    assert "delete" in by_id(suite_of(tmp_path, paths), f"single/{name}").task.lower()
