"""A database from any release opens, with everything in it."""

import json
import shutil

import pytest

from faults.books import DATABASE, assert_verifies
from faults.schema_sample import FOLDER, USER, facts, schema_version
from support.client import Client
from support.program import PASSWORD

SAMPLES = sorted(FOLDER.glob("*.sqlite"), key=lambda file: int(file.stem))


def test_every_schema_version_has_a_sample(server):
    versions = range(1, schema_version(server.data / DATABASE) + 1)
    assert list(map(schema_version, SAMPLES)) == list(versions), "Run make schema-sample"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: file.stem)
def test_a_sample_opens_whole_and_trades_on(
    sample, start_server, history_folder, machine, tmp_path
):
    record = json.loads(sample.with_suffix(".json").read_text())
    shutil.copy(sample, tmp_path / DATABASE)
    # The day after it was made, or its token would run out some day.
    machine.set_clock(record["nextDay"])
    flags = ("--require-login", "--history", history_folder)
    server = start_server(*flags, data=tmp_path, env=machine.env)
    assert_verifies(server)
    api = Client(server.url, record["authorization"])
    assert facts(api) == record["facts"]
    server.api.post("/api/v1/tokens", {"name": USER, "password": PASSWORD}).expect(201)

    account, sale = api.first_account(), {"symbol": "AAPL", "side": "sell", "shares": "1.5"}
    assert account.post("/orders", sale | {"clientOrderId": "first"}).expect(200)["id"] == 1
    assert account.post("/orders", sale).expect(201)["id"] == 7
    assert_verifies(server)
