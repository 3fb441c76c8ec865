"""A disk that takes no more: a clear refusal, nothing half-written, and recovery by itself."""

import errno
import resource
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from faults.books import DATABASE, assert_bought, assert_verifies, buy, ended, open_account
from support.program import run

REFUSED = (503, "storage_unavailable")


@pytest.fixture
def server(start_server, history_folder, machine):
    return start_server("--history", history_folder, env=machine.env)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (errno.ENOSPC, "disk is full"),
        (errno.EROFS, "Read-only file system"),
        (errno.EIO, "Input/output error"),
    ],
)
def test_an_order_cut_off_at_any_write_is_refused_whole(server, machine, error, cause):
    account = open_account(server)
    for writes in count():
        machine.fail_writes(error, after=writes)
        reply = buy(account, writes)
        if reply.status == 201:
            break
        assert reply.problem == REFUSED
        assert cause in reply.json["detail"]
        assert_bought(account, [])
    assert writes > 2
    assert cause in server.errors

    machine.mend_disk()
    buy(account, 0).expect(201)
    server.kill()
    server.start()
    assert_bought(account, [0, writes])
    assert_verifies(server)


def test_a_disk_that_keeps_filling_under_load_keeps_just_what_was_acknowledged(
    server, machine, size
):
    accounts = [open_account(server) for _ in range(4)]
    kept = {account: [] for account in accounts}
    with ThreadPoolExecutor(8) as pool:
        for spell in range(size(3, 150)):
            machine.fail_writes(errno.ENOSPC, after=20 + spell)
            orders = [(account, f"{spell}-{n}") for n, account in enumerate(accounts * 10)]
            replies = list(pool.map(lambda order: buy(*order), orders))
            assert {reply.status for reply in replies} == {201, 503}
            for (account, key), reply in zip(orders, replies, strict=True):
                kept[account] += [key] * (reply.status == 201)
    server.kill()
    machine.mend_disk()
    server.start()
    for account in accounts:
        assert_bought(account, kept[account])
    assert_verifies(server)


def test_the_app_can_be_read_while_the_disk_is_full(server, machine):
    account = open_account(server)
    buy(account, "first").expect(201)
    machine.fail_writes(errno.ENOSPC)
    for page in ("/", "/portfolio", "/account", "/stocks/PAYS", "/healthz"):
        assert server.api.get(page).status == 200
    for refusal in (
        account.put("/favorites", {"symbols": ["UP"]}),
        account.post("/advance", {"to": "2020-12-31"}),
        account.delete(),
        server.api.post("/api/v1/accounts/import", "symbol,shares\nUP,1\n"),
    ):
        assert refusal.problem == REFUSED
    [unchanged] = server.api.get("/api/v1/accounts").expect()["accounts"]
    assert (unchanged["date"], unchanged["favorites"]) == ("2019-06-03", [])


def test_an_expiry_that_could_not_be_stored_is_made_later(server, machine):
    machine.set_clock("2026-03-02T12:00:00-05:00")
    account = server.api.open_account()
    terms = {"symbol": "F", "side": "buy", "shares": 100, "type": "limit", "limit": "0.01"}
    account.post("/orders", terms).expect(201)
    machine.fail_writes(errno.ENOSPC)
    machine.set_clock("2026-03-03T12:00:00-05:00")
    assert account.get("/orders/1").expect()["status"] == "open"
    machine.mend_disk()
    assert ended(account, 1)["explanation"].startswith("Expired unfilled at the close on 2 March")


def test_the_kernels_limit_on_file_size_is_a_refusal_too(start_server, history_folder):
    server = start_server("--history", history_folder)
    account = open_account(server)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    room = (server.data / f"{DATABASE}-wal").stat().st_size + 100_000
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
    accepted = next(key for key in range(100) if buy(account, key).status != 201)
    assert "File too large" in buy(account, accepted).json["detail"]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    buy(account, accepted).expect(201)
    assert_bought(account, range(accepted + 1))
    assert_verifies(server)


def test_a_backup_that_does_not_fit_leaves_no_file(server, machine, tmp_path):
    open_account(server)
    folder = tmp_path / "backups"
    folder.mkdir()
    machine.fail_writes(errno.ENOSPC, after=3)
    result = run("backup", folder / "copy", "--data", server.data, env=machine.env)
    assert (result.returncode, list(folder.iterdir())) == (1, [])
    assert "disk is full" in result.stderr


@pytest.mark.parametrize("locked", [".", DATABASE, f"{DATABASE}-wal"])
def test_a_server_does_not_start_where_it_cannot_write(server, machine, locked):
    account = open_account(server)
    buy(account, "first").expect(201)
    server.kill()
    path = server.data / locked
    mode = path.stat().st_mode
    path.chmod(mode & 0o555)
    env = machine.env | {"MACHINE_HEEDS_MODES": 1}
    result = run("serve", "--port", 0, "--data", server.data, env=env)
    assert result.returncode == 1
    assert f"{path} cannot be written to" in result.stderr

    path.chmod(mode)
    server.start()
    assert_bought(account, ["first"])
