import pytest

from agent_seer.errors import SeerError
from spec_loading import load, load_sources, taking, write

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
PET = {
    **taking(id={**NUMBER, "readOnly": True}, name=TEXT, pin={**TEXT, "writeOnly": True}),
    "required": ["id", "name"],
}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def content(schema, kind="application/json"):
    return {"required": True, "content": {kind: {"schema": schema}}}


def api(paths, **schemas):
    return {"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas}}


def only_tool(folder, operation, path="/pets", **schemas):
    tools, _ = load(folder, api({path: {"post": operation}}, **schemas))
    (tool,) = tools.values()
    return tool


def test_fields_form_one_object_in_which_colliding_names_stay_distinct(tmp_path):
    parameters = [
        {"name": "name", "in": "query", "schema": NUMBER, "description": "A page.", "example": 2},
        {"name": "Authorization", "in": "header", "required": True, "schema": TEXT},
        {"name": "X-Trace", "in": "header", "schema": TEXT},
    ]
    operation = {"parameters": parameters, "requestBody": content(ref("Pet"))}
    tool = only_tool(tmp_path, operation, "/pets/{name}", Pet=PET)
    assert (tool.name, tool.operation) == ("post_pets_by_name", "POST /pets/{name}")
    assert list(tool.inputs.properties) == ["name", "query_name", "X-Trace", "body_name", "pin"]
    assert tool.inputs.required == ("name", "body_name")
    assert tool.parameters["properties"]["query_name"] == {
        **NUMBER,
        "description": "A page.",
        "examples": [2],
    }


def test_read_only_fields_are_no_arguments_and_write_only_ones_no_results(tmp_path):
    pets = {"type": "array", "items": {"allOf": [ref("Pet"), {"required": ["id"]}]}}
    operation = {"requestBody": content(pets), "responses": {"201": content(ref("Pet"))}}
    tool = only_tool(tmp_path, operation, Pet=PET)
    assert list(tool.inputs.at("/body/0").properties) == ["name", "pin"]
    assert tool.inputs.accepts({"body": [{"name": "Rex"}]})
    assert (tool.outputs.reference, list(tool.outputs.properties)) == ("Pet", ["id", "name"])


@pytest.mark.parametrize(
    "body",
    [
        content(TEXT),
        content({"oneOf": [taking(a=TEXT), taking(b=TEXT)]}),
        content({"type": "object", "additionalProperties": TEXT}),
        content(None, "image/png"),
    ],
)
def test_a_body_without_fields_of_its_own_is_one_parameter(tmp_path, body):
    tool = only_tool(tmp_path, {"requestBody": body})
    assert (list(tool.inputs.properties), tool.inputs.required) == (["body"], ("body",))


def test_a_base_that_is_one_of_its_heirs_does_not_loop(tmp_path):
    base = {**taking(kind=TEXT), "oneOf": [ref("Cat")]}
    cat = {"allOf": [ref("Base"), {**taking(lives=NUMBER), "required": ["lives"]}]}
    tool = only_tool(
        tmp_path, {"requestBody": content(taking(pet=ref("Base")))}, Base=base, Cat=cat
    )
    assert [tool.inputs.accepts({"pet": it}) for it in ({"lives": 9}, {})] == [True, False]


def test_swagger_has_keywords_on_parameters_and_fields_in_forms(tmp_path):
    text = """
swagger: 2.0
paths:
  /pets/{id}:
    parameters: [{name: id, in: path, type: integer, minimum: "1"}]
    put:
      summary: Add a photo
      description: It must be small.
      parameters:
        - {name: photo, in: formData, type: file, required: yes}
        - {name: public, in: query, type: string, enum: [yes, no]}
      responses: {200: {schema: {type: string}}}
"""
    tool = load(tmp_path, text, "api.yaml")[0]["put_pets_by_id"]
    photo = {**TEXT, "format": "binary"}
    expected = taking(
        id={**NUMBER, "minimum": 1}, public={**TEXT, "enum": ["yes", "no"]}, photo=photo
    )
    assert tool.parameters == {**expected, "required": ["id", "photo"]}
    assert (tool.description, tool.returns) == ("Add a photo\n\nIt must be small.", TEXT)


def test_links_follow_a_prefix(tmp_path):
    link = {
        "operationRef": "#/paths/~1pets~1{id}/get",
        "parameters": {"path.id": "$response.body#/id"},
    }
    created = {"responses": {"201": {**content(PET), "links": {"show": link}}}}
    write(tmp_path, "api.json", api({"/pets": {"post": created}, "/pets/{id}": {"get": {}}}))
    tools, _ = load_sources(tmp_path, {"file": "api.json", "prefix": "v1_"})
    assert tools["v1_post_pets"].declared_links == (
        {"field": "/id", "to": "v1_get_pets_by_id", "param": "/id"},
    )


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"include": {"tags": "pets"}}, ["get_pets", "post_pets"]),
        ({"include": {"tags": "pets", "methods": ["GET"]}}, ["get_pets"]),
        ({"exclude": {"names": "*_shops", "methods": "post"}}, ["get_pets"]),
    ],
)
def test_filters_choose_by_name_tag_and_method(tmp_path, filters, kept):
    tagged = {"tags": ["pets"]}
    write(
        tmp_path, "api.json", api({"/pets": {"get": tagged, "post": tagged}, "/shops": {"get": {}}})
    )
    assert list(load_sources(tmp_path, {"file": "api.json", **filters})[0]) == kept
    with pytest.raises(SeerError, match="Did you mean 'pets'"):
        load_sources(tmp_path, {"file": "api.json", "include": {"tags": "pet"}})


@pytest.mark.parametrize("source", ["split/api.json", "split"])
def test_a_split_specification_reads_as_a_whole_one(tmp_path, source):
    def item(pet):
        return {"post": {"requestBody": content(taking(pet=pet))}}

    whole, _ = load(tmp_path, api({"/pets": item(ref("Pet"))}, Pet=taking(mate=ref("Pet"))))
    write(tmp_path, "split/api.json", api({"/pets": {"$ref": "my%20paths/pets.json#/pets"}}))
    write(tmp_path, "split/my paths/pets.json", {"pets": item({"$ref": "../Pet.yaml"})})
    write(tmp_path, "split/Pet.yaml", taking(mate={"$ref": "./Pet.yaml"}))
    assert load_sources(tmp_path, source) == (whole, [])


def test_definitions_of_one_name_stay_distinct_whatever_the_order(tmp_path):
    write(tmp_path, "a/Id.json", TEXT)
    write(tmp_path, "b/Id.json", NUMBER)
    a, b = {"$ref": "a/Id.json"}, {"$ref": "b/Id.json"}
    bodies = {"/a": taking(a=a), "/b": taking(b=b), "/both": taking(a=a, b=b)}
    paths = [(path, {"post": {"requestBody": content(it)}}) for path, it in bodies.items()]
    tools, _ = load(tmp_path, api(dict(paths)))
    assert tools["post_b"].parameters["$defs"] == {"Id": NUMBER}
    assert tools["post_both"].parameters["$defs"] == {"Id": TEXT, "Id_2": NUMBER}
    assert load(tmp_path, api(dict(reversed(paths))))[0] == tools


@pytest.mark.parametrize("reference", ["../Pet.json", "link.json"])
def test_a_file_outside_the_folder_is_read_only_where_allowed(tmp_path, reference):
    outside = write(tmp_path, "Pet.json", PET)
    paths = {"/pets": {"get": {}, "post": {"requestBody": content({"$ref": reference})}}}
    write(tmp_path, "api/api.json", api(paths))
    (tmp_path / "api/link.json").symlink_to(outside)
    tools, (notice,) = load_sources(tmp_path, "api/api.json")
    assert list(tools) == ["get_pets"]
    assert "outside the specification's folder" in notice.reason
    tools, _ = load_sources(tmp_path, {"file": "api/api.json", "refs_within": "."})
    assert "name" in tools["post_pets"].inputs.properties


def test_closed_parts_of_one_object_allow_each_others_properties(tmp_path):
    closed = {"additionalProperties": False}
    schemas = {
        "Named": {**taking(name=TEXT), **closed},
        "Aged": {**taking(age=NUMBER, friend=ref("Pet")), **closed},
        "Pet": {"allOf": [ref("Named"), ref("Aged")], "required": ["name"], **closed},
    }
    body = taking(pet=ref("Pet"), owner={"allOf": [ref("Named"), {"required": ["name"]}]})
    operation = {"requestBody": content(body), "responses": {"201": content(ref("Pet"))}}
    tool = only_tool(tmp_path, operation, **schemas)
    pet = {"name": "Rex", "age": 3, "friend": {"name": "Tom"}}
    assert tool.inputs.accepts({"pet": pet, "owner": {"name": "Ana"}})
    assert tool.outputs.accepts(pet)
    assert not tool.inputs.accepts({"pet": {**pet, "age": "three"}})
    assert not tool.inputs.accepts({"owner": {"name": "Ana", "age": 30}})


@pytest.mark.parametrize(
    ("other", "keyword"),
    [
        (taking(name=TEXT, age=NUMBER), "anyOf"),
        ({**taking(age=NUMBER), "required": ["age"]}, "oneOf"),
        (taking(name=NUMBER), "oneOf"),
        ({**taking(age=NUMBER), "additionalProperties": False}, "oneOf"),
    ],
)
def test_a_one_of_is_loosened_only_if_it_refuses_a_plain_object_of_its_own(
    tmp_path, other, keyword
):
    union = {"oneOf": [{**taking(name=TEXT), "required": ["name"]}, ref("Other")]}
    tool = only_tool(tmp_path, {"requestBody": content(taking(pet=union))}, Other=other)
    assert keyword in tool.published["properties"]["pet"]
    assert tool.inputs.accepts({"pet": {"name": "Rex"}})
