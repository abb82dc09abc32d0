"""Each call names a subtype and has its fields, and every subtype is tried."""

from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from agent_seer.jsondata import leaves
from cases import COUNT, TEXT, api, built, calls, doing, notices, parameter, ref, sent, shaped
from generating import sure

MAPPING = {"van": ref("Van")["$ref"], "bike": "Bike"}
FIELDS = {"van": "doors", "bike": "gears"}


def tagged(mapping=None):
    return {"discriminator": {"propertyName": "kind", **({"mapping": mapping} if mapping else {})}}


def union(mapping=None, keyword="oneOf"):
    return {
        "Vehicle": {keyword: [ref("Van"), ref("Bike")], **tagged(mapping)},
        "Van": shaped("kind doors", kind=TEXT, doors=COUNT),
        "Bike": shaped("gears", kind=TEXT, gears=COUNT),
    }


def family(mapping=None, kind=TEXT, shelf="components/schemas", **more):
    own = shaped("kind", id={**TEXT, "readOnly": True}, kind=kind, name=TEXT)
    return {
        "Vehicle": own | tagged(mapping) | more,
        "Van": {"allOf": [ref("Vehicle", shelf), shaped("doors", doors=COUNT)]},
        "Bike": {"allOf": [ref("Vehicle", shelf), shaped("gears", gears=COUNT)]},
    }


def taking(folder, body, schemas, version="3.0.3"):
    paths = {"/vehicles": {"post": doing("createVehicle", body=body)}}
    return built(folder, api(paths, version, schemas=schemas))


def subtypes(vehicles):
    """Each tag, with the subtypes' fields that come with it."""
    return {(it["kind"], *sorted(it.keys() & {"doors", "gears", "cells"})) for it in vehicles}


def bodies(suite):
    return subtypes(it["body"] for it in sent(suite))


@pytest.mark.parametrize(
    "schemas",
    [
        union(MAPPING),
        union(MAPPING, "anyOf"),
        family(MAPPING),
        family(MAPPING, kind={**TEXT, "enum": ["bike", "van"]}),
        family(MAPPING, oneOf=[ref("Van"), ref("Bike")]),
        family(MAPPING) | {"Vehicle": {"allOf": [shaped(), family(MAPPING)["Vehicle"]]}},
        union() | {"Vehicle": family(MAPPING)["Vehicle"]},
    ],
    ids=["oneOf", "anyOf", "base", "enum", "base and union", "in allOf", "not extended"],
)
def test_each_call_names_a_mapped_subtype_and_has_its_fields(tmp_path, schemas):
    suite = taking(tmp_path, ref("Vehicle"), schemas)
    assert bodies(suite) == {*FIELDS.items()}
    assert sure(suite) == list(suite.scenarios)
    assert all(
        it.calls[0].arguments["body"]["kind"] in it.task for it in suite.scenarios if it.calls
    )
    assert notices(suite) == ""


@pytest.mark.parametrize("written", [union, family])
def test_a_subtype_that_is_not_mapped_goes_by_its_name(tmp_path, written):
    suite = taking(tmp_path, ref("Vehicle"), written({"van": "Van"}))
    assert bodies(suite) == {("van", "doors"), ("Bike", "gears")}


def test_a_subtypes_own_constant_wins_over_its_name(tmp_path):
    schemas = union() | {"Bike": shaped("gears", kind={"enum": ["cycle"]}, gears=COUNT)}
    assert bodies(taking(tmp_path, ref("Vehicle"), schemas)) == {
        ("Van", "doors"),
        ("cycle", "gears"),
    }


def test_a_name_is_spelled_as_a_shared_enum_has_it_and_one_that_is_not_there_gets_a_notice(
    tmp_path,
):
    def sharing(*choices):
        schemas = union()
        for name in ("Van", "Bike"):
            schemas[name]["properties"]["kind"] = {"enum": choices}
        return taking(tmp_path, ref("Vehicle"), schemas)

    assert bodies(sharing("BIKE", "VAN")) == {("VAN", "doors"), ("BIKE", "gears")}
    assert "no value of 'kind' is known to mean Bike" in notices(sharing("cycle", "van"))


def test_a_result_repeats_the_subtype_of_a_property(tmp_path):
    trip = shaped("lead", lead=ref("Vehicle"))
    paths = {"/trips": {"post": doing("createTrip", body=trip, returns=trip)}}
    made = calls(built(tmp_path, api(paths, schemas=family(MAPPING))))
    assert all(it.arguments["lead"].items() <= it.result["lead"].items() for it in made)


def test_a_tag_has_the_type_of_its_property(tmp_path):
    schemas = family({"1": "Van", "2": "Bike"}, kind={"type": "integer"})
    assert bodies(taking(tmp_path, ref("Vehicle"), schemas)) == {(1, "doors"), (2, "gears")}


@pytest.mark.parametrize(
    "electric",
    [
        {"allOf": [ref("Bike"), shaped("cells", cells=COUNT)]},
        ref("Bike") | shaped("cells", cells=COUNT),
    ],
)
def test_a_subtype_of_a_subtype_has_its_own_tag_and_all_the_fields(tmp_path, electric):
    suite = taking(tmp_path, ref("Vehicle"), family() | {"EBike": electric}, "3.1.0")
    assert bodies(suite) == {("Van", "doors"), ("Bike", "gears"), ("EBike", "cells", "gears")}


def test_what_extends_a_union_is_no_subtype(tmp_path):
    schemas = union(MAPPING) | {"Named": {"allOf": [ref("Vehicle"), shaped("name", name=TEXT)]}}
    assert bodies(taking(tmp_path, ref("Named"), schemas)) == {*FIELDS.items()}


def test_a_base_that_is_mapped_is_one_of_its_subtypes(tmp_path):
    suite = taking(tmp_path, ref("Vehicle"), family(MAPPING | {"other": "Vehicle"}))
    assert bodies(suite) == {*FIELDS.items(), ("other",)}


def test_a_subtype_taken_directly_carries_its_tag(tmp_path):
    assert subtypes(sent(taking(tmp_path, ref("Bike"), family(MAPPING)))) == {("bike", "gears")}


@pytest.mark.parametrize("written", [union, family])
def test_subtypes_are_covered_in_a_property_and_in_a_list(tmp_path, written):
    one = sent(taking(tmp_path, shaped("lead", lead=ref("Vehicle")), written(MAPPING)))
    many = shaped("fleet", fleet={"type": "array", "items": ref("Vehicle")})
    fleets = sent(taking(tmp_path, many, written(MAPPING)))
    assert subtypes(it["lead"] for it in one) == {*FIELDS.items()}
    assert subtypes(each for it in fleets for each in it["fleet"]) == {*FIELDS.items()}


@pytest.mark.parametrize(
    "body",
    [
        ref("Vehicle"),
        {"type": "array", "items": ref("Vehicle")},
        shaped(trip=shaped(lead=ref("Vehicle"))),
    ],
)
def test_each_of_many_subtypes_is_covered(tmp_path, body):
    names = [f"Model{number}" for number in range(14)]
    schemas = {"Vehicle": family()["Vehicle"]} | dict.fromkeys(names, family()["Van"])
    given = leaves(sent(taking(tmp_path, body, schemas)))
    assert {value for at, value in given if at.endswith("/kind")} == {*names}


def test_a_result_is_of_the_subtype_that_the_call_made_or_asked_for(tmp_path):
    kind = parameter("kind", schema={"enum": [*FIELDS]})
    operations = {
        "post": doing("createVehicle", body=ref("Vehicle"), returns=ref("Vehicle")),
        "get": doing("listVehicles", kind, returns={"type": "array", "items": ref("Vehicle")}),
    }
    suite = built(tmp_path, api({"/vehicles": operations}, schemas=family(MAPPING)))
    assert all(
        it.arguments["body"].items() <= it.result.items() for it in calls(suite, "createVehicle")
    )
    for call in calls(suite, "listVehicles"):
        assert subtypes(call.result) == {(call.arguments["kind"], FIELDS[call.arguments["kind"]])}


def test_swagger_names_the_property_and_may_tag_the_subtype(tmp_path):
    schemas = family(shelf="definitions", discriminator="kind")
    schemas["Van"]["x-discriminator-value"] = "van"
    body = parameter("vehicle", "body", ref("Vehicle", "definitions"))
    paths = {"/vehicles": {"post": doing("createVehicle", body)}}
    suite = built(tmp_path, {"swagger": "2.0", "paths": paths, "definitions": schemas})
    assert bodies(suite) == {("van", "doors"), ("Bike", "gears")}


def test_a_tag_that_pydantic_gives_a_default_is_sent_all_the_same(tmp_path):
    class Van(BaseModel):
        kind: Literal["van"] = "van"
        doors: int = Field(ge=1, le=9)

    class Bike(BaseModel):
        kind: Literal["bike"] = "bike"
        gears: int = Field(ge=1, le=9)

    class Rent(BaseModel):
        vehicle: Annotated[Van | Bike, Field(discriminator="kind")]

    suite = built(tmp_path, [{"name": "create_rental", "parameters": Rent.model_json_schema()}])
    assert subtypes(Rent(**it).vehicle.model_dump() for it in sent(suite)) == {*FIELDS.items()}


def test_the_arguments_themselves_may_be_one_of_the_subtypes(tmp_path):
    schemas = union()
    schema = {"oneOf": [ref(it, "$defs") for it in ("Van", "Bike")], "$defs": schemas}
    del schemas["Vehicle"]
    schema |= tagged({"van": "Van", "bike": "#/$defs/Bike"})
    suite = built(tmp_path, [{"name": "create_vehicle", "parameters": schema}])
    assert subtypes(sent(suite)) == {*FIELDS.items()}


def test_a_subtype_that_cannot_be_read_or_named_gets_a_notice(tmp_path):
    schemas = family({"van": "Van", "tram": "Tram"}, kind={"enum": ["van", "tram", "cycle"]})
    suite = taking(tmp_path, ref("Vehicle"), schemas)
    assert subtypes(it.get("body", it) for it in sent(suite)) == {("van", "doors")}
    assert "the subtype 'tram' is left out" in notices(suite)
    assert "no value of 'kind' is known to mean Bike" in notices(suite)
