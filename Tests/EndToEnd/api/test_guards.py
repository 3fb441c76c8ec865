"""A server without sign-in is for this machine's user, not for the sites that they visit."""

import gzip

NEW_ACCOUNT = {"name": "New", "market": "simulated"}


def test_a_foreign_host_is_refused(server):
    foreign = {"Host": f"other.example:{server.port}"}
    assert server.api.get("/api/v1/accounts", foreign).problem == (400, "foreign_host")
    assert server.api.get("/", foreign).status == 400
    assert server.api.get("/healthz", {"Host": f"localhost:{server.port}"}).status == 200


def test_a_request_through_a_proxy_is_refused(api):
    for header in ("X-Forwarded-For", "Forwarded", "X-Real-IP", "Via"):
        assert api.get("/api/v1/accounts", {header: "192.0.2.1"}).problem == (403, "proxied")


def test_a_cross_site_write_is_refused(server):
    api = server.api
    for headers in ({"Origin": "https://other.example"}, {"Sec-Fetch-Site": "cross-site"}):
        assert api.post("/api/v1/accounts", NEW_ACCOUNT, headers).problem == (403, "cross_site")
    assert len(api.get("/api/v1/accounts").expect()["accounts"]) == 1
    api.post("/api/v1/accounts", NEW_ACCOUNT, {"Origin": server.url}).expect(201)


def test_pages_may_run_only_the_servers_own_scripts(api):
    for path in ("/", "/no-such-page"):
        headers = api.get(path).headers
        directives = headers["Content-Security-Policy"].split("; ")
        assert "default-src 'self'" in directives
        assert not any(directive.startswith("script-src") for directive in directives)
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_large_replies_are_compressed(api):
    plain = api.get("/api/v1/openapi.json")
    packed = api.get("/api/v1/openapi.json", {"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.body) == plain.body
