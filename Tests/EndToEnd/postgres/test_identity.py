"""Invitations, revocation and the throttle hold across servers."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.program import PASSWORD


@pytest.fixture
def servers(database, start_server):
    return [start_server("--database", database, "--require-login") for _ in range(2)]


def race(servers, path, bodies):
    """Posts the bodies at once, to each server in turn, and counts the statuses."""
    with ThreadPoolExecutor(len(bodies)) as pool:
        replies = pool.map(lambda n: servers[n % 2].api.post(path, bodies[n]), range(len(bodies)))
        return Counter(reply.status for reply in replies)


def test_an_invitation_lets_in_no_more_than_it_has_places(servers):
    owner = servers[0].add_user("Ada")
    code = owner.post("/api/v1/invitations", {"places": 2}).expect(201)["code"]
    joins = [{"code": code, "name": name, "password": PASSWORD} for name in "BCDE"]
    assert race(servers, "/api/v1/users", [joins[0] | {"name": "ada"}]) == {409: 1}
    assert race(servers, "/api/v1/users", joins) == {201: 2, 404: 2}
    assert len(owner.get("/api/v1/users").expect()["users"]) == 3


def test_revocation_and_the_throttle_are_shared(servers):
    first = servers[0].add_user("Ada")
    right = {"name": "Ada", "password": PASSWORD}
    second = servers[1].api.bearing(servers[1].api.post("/api/v1/tokens", right).json["token"])
    assert len(second.get("/api/v1/user/credentials").expect()["credentials"]) == 2
    change = {"current": PASSWORD, "new": "battery staple"}
    assert second.put("/api/v1/user/password", change).status == 204
    assert first.get("/api/v1/user").status == 401
    assert race(servers, "/api/v1/tokens", [right] * 12) == {401: 10, 429: 2}
