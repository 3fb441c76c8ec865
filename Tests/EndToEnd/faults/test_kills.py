"""SIGKILL loses nothing that was acknowledged, and leaves nothing half done."""

import random
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count

from faults.books import assert_bought, assert_verifies, buy, open_account
from support.program import BINARY, PATIENCE, environment

CLIENTS = 8


def buy_until_cut_off(account, name, acknowledgements):
    """Gives the orders that were acknowledged, and the key of the one that got no answer."""
    orders = []
    for number in count():
        key = f"{name}-{number}"
        try:
            reply = buy(account, key)
        except (OSError, HTTPException):
            return orders, key
        orders.append(reply.expect(201))
        acknowledgements.release()


def test_every_acknowledged_order_is_there_once(server, size):
    dice = random.Random(1)
    accounts = [open_account(server) for _ in range(CLIENTS // 2)]
    keys = {account: [] for account in accounts}
    unanswered_but_kept = 0
    for kill in range(size(5, 200)):
        acknowledgements = threading.Semaphore(0)
        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = [
                (account, pool.submit(buy_until_cut_off, account, f"{kill}-{n}", acknowledgements))
                for n, account in enumerate(accounts * 2)
            ]
            try:
                for _ in range(dice.randrange(1, 100)):
                    assert acknowledgements.acquire(timeout=PATIENCE)
            finally:
                server.kill()
        server.start()
        for account, client in clients:
            orders, unanswered = client.result()
            if orders:
                assert account.get(f"/orders/{orders[-1]['id']}").expect() == orders[-1]
            retry = buy(account, unanswered)
            assert retry.status in (200, 201), retry.text
            unanswered_but_kept += retry.status == 200
            keys[account] += [order["clientOrderId"] for order in orders] + [unanswered]
        if kill % 20 == 0:
            assert_verifies(server)

    for account in accounts:
        assert_bought(account, keys[account])
    assert_verifies(server)
    print(f"{sum(map(len, keys.values()))} orders; {unanswered_but_kept} kept with no reply sent")


def test_a_kill_during_the_first_start_leaves_a_folder_that_works(start_server, tmp_path, size):
    dice = random.Random(2)
    for kill in range(size(3, 60)):
        data = tmp_path / str(kill)
        command = [BINARY, "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL) as first:
            while not data.exists():
                assert first.poll() is None
            with suppress(subprocess.TimeoutExpired):
                first.wait(dice.uniform(0, 0.01))
            first.kill()
        server = start_server(data=data)
        assert server.api.first_account().get().expect()["cash"] == "20000.00"
        assert server.stop() == 0
        assert_verifies(server)
