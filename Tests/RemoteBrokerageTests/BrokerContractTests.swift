import Brokerage
import Foundation
import Indicators
import MarketData
import TestSupport
import Testing
import Trading

@Suite(.timeLimit(.minutes(1))) struct BrokerContractTests {
    @Test(arguments: Implementation.allCases)
    func accountsAreOpenedRenamedAndDeleted(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let first = try #require(try await broker.accounts().first)
            #expect(first.market == .simulated && first.cash == "20000")
            #expect(try await broker.markets().historyStart == "2020-01-06")

            let name = "<b>Zoë's 100% & more/?"
            let second = try await broker.openAccount(
                NewAccount(name: "Two", market: .simulated, cash: "0.01"))
            #expect(try await broker.renameAccount(second.id, to: name).name == name)
            #expect(try await broker.accounts().map(\.cash) == ["20000", "0.01"])
            #expect(
                await refusal { try await broker.renameAccount(second.id, to: " ") }
                    == .invalidRequest)

            try await broker.deleteAccount(second.id)
            #expect(await failure { try await broker.account(second.id) } == .unknownAccount)
        }
    }

    @Test(arguments: Implementation.allCases)
    func favoritesAndPositionsKeepTheirOrder(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let id = try await broker.accounts()[0].id
            _ = try await broker.setFavorites(["MSFT", "AAPL"], in: id)
            _ = try await broker.setFavorite("BRK.B", true, in: id)
            #expect(
                try await broker.setFavorite("MSFT", false, in: id).favorites == ["AAPL", "BRK-B"])
            #expect(
                await failure { try await broker.setFavorite("^NOPE", true, in: id) }
                    == .unknownSymbol("^NOPE"))

            for symbol: Symbol in ["AAPL", "MSFT"] {
                _ = try await broker.place(
                    OrderRequest(symbol: symbol, side: .buy, shares: "1"), in: id)
            }
            let account = try await broker.setPositionOrder(["MSFT"], in: id)
            #expect(account.positions.map(\.symbol) == ["MSFT", "AAPL"])
        }
    }

    @Test(arguments: Implementation.allCases)
    func aRepeatedOrderTradesOnce(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let id = try await broker.openHistory()
            let request = OrderRequest(
                symbol: "ACME", side: .buy, shares: "2.5", clientOrderId: "a")
            let first = try await broker.place(request, in: id)
            #expect(!first.isRepeat && first.order.fill?.amount == "250")
            #expect(
                try await broker.place(request, in: id) == Placement(first.order, isRepeat: true))
            #expect(try await broker.order(first.order.id, in: id) == first.order)
            #expect(try await broker.account(id).cash == "19750")
        }
    }

    @Test(arguments: Implementation.allCases)
    func refusalsKeepTheirCodes(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let id = try await broker.openHistory()
            let cases: [(OrderRequest, BrokerError.Code)] = [
                (OrderRequest(symbol: "ACME", side: .buy, shares: "201"), .insufficientCash),
                (OrderRequest(symbol: "ACME", side: .sell, shares: "1"), .insufficientShares),
                (OrderRequest(symbol: "ACME", side: .buy, shares: "0"), .invalidAmount),
                (OrderRequest(symbol: "NOPE", side: .buy, shares: "1"), .unknownSymbol),
            ]
            for (request, code) in cases {
                #expect(await refusal { try await broker.place(request, in: id) } == code)
            }
            #expect(await refusal { try await broker.order(9, in: id) } == .unknownOrder)
            #expect(await refusal { try await broker.advance(id, .to("2019-01-01")) } == .conflict)
            #expect(await refusal { try await broker.refreshStatement(id) } == .conflict)
            let huge = ImportSource.file(Data(count: Limits.importBytes + 1))
            #expect(await refusal { try await broker.previewImport(from: huge) } == .tooLarge)
            #expect(
                await refusal { try await broker.events(in: AccountID(number: 1), watching: []) }
                    == .unknownAccount)
        }
    }

    @Test(arguments: Implementation.allCases)
    func waitingOrdersFillAsTimeMovesOrAreCancelled(on implementation: Implementation) async throws
    {
        try await implementation.run { broker, _ in
            let id = try await broker.openHistory()
            let stop = OrderRequest(
                symbol: "ACME", side: .buy, shares: "10", type: .stop, stop: "102",
                timeInForce: .gtc)
            let limit = OrderRequest(
                symbol: "ACME", side: .buy, shares: "1", type: .limit, limit: "5", timeInForce: .gtc
            )
            _ = try await broker.place(stop, in: id)
            let waiting = try await broker.place(limit, in: id).order

            let account = try await broker.advance(id, .by(.week))
            #expect(account.date == "2020-01-13" && account.netWorth == "20030")
            #expect(try await broker.cancel(waiting.id, in: id).status == .cancelled)
            #expect(try await broker.performance(of: id).points.last?.netWorth.value == "20030")

            let page = try await broker.activity(in: id, ActivityQuery(limit: 2))
            #expect(page.activity.map(\.kind) == [.cancellation, .fill])
            let rest = try await broker.activity(in: id, ActivityQuery(before: page.next))
            #expect(rest.activity.map(\.kind) == [.order, .order, .deposit] && rest.next == nil)
        }
    }

    @Test(arguments: Implementation.allCases)
    func researchSeesNothingAfterTheAccountsDate(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let id = try await broker.openHistory()
            _ = try await broker.advance(id, .to("2020-01-08"))
            let list = try await broker.quotes(for: ["NOPE", "ACME"], in: id)
            #expect(list.quotes.map(\.price) == ["102"] && list.failures.map(\.symbol) == ["NOPE"])
            let bars = try await broker.bars(of: "ACME", BarQuery(from: "2020-01-07"), in: id).bars
            #expect(bars.map(\.close) == ["101", "102"])
            let average = try await broker.indicator(
                of: "ACME", IndicatorQuery(.sma, period: 2), in: id)
            #expect(average.series["value"] == [nil, 100.5, 101.5])
            #expect(try await broker.movers(.gainers, in: id).quotes.first?.symbol == "ACME")
        }
    }

    @Test(arguments: Implementation.allCases)
    func stocksAreFoundAndDescribed(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let id = try await broker.accounts()[0].id
            #expect(try await broker.suggestions(for: "amaz", in: id).map(\.symbol) == ["AMZN"])
            #expect(
                try await broker.search(SearchQuery("Procter & G"), in: id).map(\.symbol) == ["PG"])
            #expect(try await broker.search(SearchQuery("apple", type: .etf), in: id).isEmpty)
            #expect(try await broker.profile(of: "AAPL", in: id).exchange == "NASDAQ")
            #expect(try await broker.news(about: "AAPL", in: id).isEmpty == false)
        }
    }

    @Test(arguments: Implementation.allCases)
    func anExportImportsAgain(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let id = try await broker.openHistory()
            _ = try await broker.place(
                OrderRequest(symbol: "ACME", side: .buy, shares: "3"), in: id)
            let file = ImportSource.file(try await broker.export(id, as: .account).data)
            #expect(try await broker.previewImport(from: file).isExport)
            let copy = try await broker.importAccount(ImportRequest(source: file, name: "A + B"))
            #expect(copy.account.name == "A + B" && copy.account.cash == "19700")
            #expect(
                await refusal { try await broker.previewImport(from: .file(Data())) }
                    == .unreadableFile)
        }
    }

    @Test(arguments: Implementation.allCases)
    func eventsTellOfPricesOrdersAndTheEnd(on implementation: Implementation) async throws {
        try await implementation.run { broker, _ in
            let id = try await broker.openHistory()
            var events = try await broker.events(in: id, watching: ["ACME", "NOPE"])
                .makeAsyncIterator()
            let list = try await broker.quotes(for: ["ACME", "NOPE"], in: id)
            #expect(try await events.next() == .quote(list.quotes[0]))
            #expect(try await events.next() == .failures(list.failures))
            #expect(try await events.next() == .account(broker.account(id)))

            let request = OrderRequest(symbol: "ACME", side: .buy, shares: "1")
            let order = try await broker.place(request, in: id).order
            #expect(try await events.next() == .order(order))
            #expect(try await events.next() == .account(broker.account(id)))

            try await broker.deleteAccount(id)
            #expect(await failure { try await events.next() } == .unknownAccount)
        }
    }
}
