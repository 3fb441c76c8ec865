import Feeds
import MarketData
import TestSupport
import Testing

struct StatementMarketTests {
    let quote: Quote
    let market: any MarketFeed

    init() throws {
        quote = try #require(
            Quote(
                symbol: "RUNINC", name: "Runners Inc.", price: "36.14",
                time: "2023-05-02T14:00:00Z", source: "Statement"))
        market = StatementMarket(
            quotes: [quote, quote], listings: [Listing(symbol: "F", name: "Fictional Farms")],
            time: "2023-05-01T20:00:00Z")
    }

    @Test func tellsAMissingPriceFromAnUnknownSymbol() async {
        let batch = await market.quotes(for: ["RUNINC", "F", "AAPL"], freshness: .fresh)
        #expect(batch.quotes == ["RUNINC": quote])
        #expect(
            batch.failures == [
                "F": .unavailable(reason: "The statement gives no price for F."),
                "AAPL": .unknownSymbol("AAPL"),
            ])
    }

    @Test func noQuoteIsLaterThanItsClock() async {
        #expect(await market.status().now == quote.time)
    }

    @Test func knowsOnlyWhatTheFileSays() async throws {
        #expect(try await market.search(SearchQuery("run")).map(\.symbol) == ["RUNINC"])
        #expect(try await market.profile(of: "F") == Profile(symbol: "F", name: "Fictional Farms"))
        #expect(try await market.history(of: "RUNINC").bars.isEmpty)
        #expect(try await market.news(about: "RUNINC").isEmpty)
        await #expect(throws: FeedError.unknownSymbol("AAPL")) {
            try await market.history(of: "AAPL")
        }
    }
}
