"""Two servers may share one SQLite folder."""

from concurrent.futures import ThreadPoolExecutor

from faults.books import assert_bought, assert_verifies, buy, open_account


def test_two_servers_started_at_once_agree_on_a_new_folder(start_server, tmp_path, size):
    for attempt in range(size(2, 40)):
        with ThreadPoolExecutor(2) as pool:
            folders = [tmp_path / str(attempt)] * 2
            servers = list(pool.map(lambda data: start_server(data=data), folders))
            first, second = pool.map(lambda server: server.api.first_account(), servers)
        assert first.id == second.id
        bars = "/stocks/F/bars?from=2021-03-01&to=2021-03-05"
        assert first.get(bars).expect() == second.get(bars).expect()
        assert [server.stop() for server in servers] == [0, 0]


def test_two_servers_cannot_spend_the_same_dollar(server, start_server, size):
    other = start_server(*server.flags, data=server.data)
    affordable = size(50, 1000)
    here = server.api.open_account(market="history", start="2019-06-03", cash=50 * affordable)
    there = other.api.at(f"/api/v1/accounts/{here.id}")
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(buy, [here, there] * affordable, range(2 * affordable)))
    assert sorted(reply.status for reply in replies) == [201] * affordable + [422] * affordable
    assert here.get().expect()["cash"] == there.get().expect()["cash"] == "0.00"
    assert_verifies(server)


def test_an_order_sent_to_both_trades_once_and_outlives_either(server, start_server):
    other = start_server(*server.flags, data=server.data)
    here = open_account(server)
    there = other.api.at(f"/api/v1/accounts/{here.id}")
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(buy, [here, there] * 20, [key // 2 for key in range(40)]))
    assert sorted(reply.status for reply in replies) == [200] * 20 + [201] * 20
    with there.events("/stream") as events:
        buy(here, 20).expect(201)
        server.kill()
        assert next(data for name, data in events if name == "order")["clientOrderId"] == "20"
    buy(there, 21).expect(201)
    assert_bought(there, range(22))
