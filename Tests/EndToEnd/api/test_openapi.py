"""Schemathesis sends requests made from the OpenAPI document, and holds the replies to it."""

import subprocess
import sys
from pathlib import Path

import pytest

from support.program import environment

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance,ignored_auth"
)


# The routes that take a URL are tried by a user who is not the owner, so none is ever fetched.
@pytest.mark.parametrize(
    ("user", "market", "symbol", "paths"),
    [
        ("guest", {"market": "history", "start": "2020-09-01"}, "SPLIT", "include:/accounts"),
        ("owner", {"market": "simulated"}, "AAPL", "exclude:/import"),
    ],
    ids=["history", "simulated"],
)
def test_the_document_is_true(start_server, history_folder, tmp_path, user, market, symbol, paths):
    server = start_server("--require-login", "--history", history_folder)
    api = {name: server.add_user(name) for name in ("owner", "guest")}[user]
    account = api.open_account(**market)
    order = {"symbol": symbol, "side": "buy", "shares": 1}
    account.post("/orders", order).expect(201)
    waiting = account.post("/orders", order | {"type": "limit", "limit": 1}).expect(201)
    # With IDs that exist, requests get past 404 to replies that have something to check.
    (tmp_path / "schemathesis.toml").write_text(f"""
        [parameters]
        "path.id" = "{account.id}"
        "path.symbol" = "{symbol}"
        "path.order" = {waiting["id"]}
        "query.symbols" = "{symbol},NOPE"

        # These would take away the account or the token, or never end.
        [[operations]]
        include-name = [
            "DELETE /api/v1/accounts/{{id}}",
            "POST /api/v1/user/sign-out",
            "DELETE /api/v1/user/credentials/{{credential}}",
            "GET /api/v1/accounts/{{id}}/stream",
        ]
        enabled = false
    """)
    result = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            *("run", f"{server.url}/api/v1/openapi.json", "--checks", CHECKS),
            *("--header", f"Authorization: {api.headers['Authorization']}"),
            "--" + paths.replace(":", "-path-regex="),
            *("--phases", "fuzzing", "--max-examples", "6", "--generation-deterministic"),
        ],
        cwd=tmp_path,
        env=environment(),
        capture_output=True,
        text=True,
    )
    print(result.stdout)
    assert result.returncode == 0, result.stderr
    assert account.get().status == 200
