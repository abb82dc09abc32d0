from agent_seer.model.behaviour import Behaviour, Duty


def test_parameters_with_any_of_several_duties_come_in_their_own_order():
    duties = {"/most": Duty("limit"), "/words": Duty("query"), "/per_page": Duty("page size")}
    assert Behaviour(duties=duties).places_of("page size", "limit") == ["/most", "/per_page"]
