import Feeds
import MarketData
import Synchronization
import TestSupport
import Testing

struct ProviderHistoryTests {
    let clock = TestClock("2024-07-05T15:00:00Z")
    let feed = LiveFeed()
    let source: any HistorySource

    init() { source = ProviderHistory(feed: feed, clock: clock) }

    @Test func spansFinishedSessionsFrom2000() async {
        #expect(await source.span() == "2000-01-03"..."2024-07-03")
        #expect(await source.session(onOrBefore: "2001-09-14") == "2001-09-10")
        #expect(await source.session(onOrBefore: "2000-01-02") == nil)
        #expect(await source.sessions(after: "2024-07-03", through: "2030-01-01").isEmpty)
        clock.set(to: "2024-07-05T20:00:00Z")
        #expect(await source.sessions(after: "2024-07-03", through: "2030-01-01") == ["2024-07-05"])
    }

    @Test func callsNoProviderUntilAStockIsNamed() async throws {
        let market: any MarketFeed = HistoryMarket(source: source, date: "2008-09-15")
        #expect(await market.status().credit.name == "Provider")
        #expect(await market.knownListings(matching: SearchQuery("a")).isEmpty)
        #expect(try await market.movers(.active).quotes.isEmpty)
        #expect(feed.calls.withLock { $0 } == 0)

        #expect(try await market.quote(for: "AAPL").price == "10")
        #expect(try await market.movers(.active).quotes.map(\.symbol) == ["AAPL"])
    }

    @Test func dropsTheSessionUnderWay() async throws {
        #expect(try await source.history(of: "AAPL").bars.last?.day == "2024-07-03")
    }

    @Test func findsOnlyStocksThatHadBegunTrading() async throws {
        func search(on date: Day) async throws -> [Symbol] {
            try await HistoryMarket(source: source, date: date).search(SearchQuery("app"))
                .map(\.symbol)
        }
        #expect(try await search(on: "2008-09-15") == ["AAPL"])
        #expect(try await search(on: "2024-07-03") == ["APP", "AAPL"])
    }

    @Test func showsNothingOfTodayButAName() async throws {
        let market = HistoryMarket(source: source, date: "2024-07-03")
        #expect(
            try await market.profile(of: "APP")
                == Profile(symbol: "APP", name: "App Makers", currency: .usd))
        #expect(try await market.news(about: "APP").isEmpty)
    }

    @Test func anOutageIsNotMistakenForNoMatches() async {
        await #expect(throws: LiveFeed.outage) {
            try await source.search(SearchQuery("tesla"), on: "2024-07-03")
        }
    }
}

/// Has histories for AAPL since 2008 and APP since 2024, and fails at all that is about today.
final class LiveFeed: MarketFeed {
    static let outage = FeedError.unavailable(reason: "The provider is down.")

    let calls = Mutex(0)
    let calendar = TradingCalendar.nyse
    private let days: [Symbol: [Day]] = [
        "AAPL": ["2008-09-15", "2024-07-03", "2024-07-05"], "APP": ["2024-07-03"],
    ]

    func status() -> MarketStatus {
        MarketStatus(now: "2024-07-05T15:00:00Z", isOpen: true, credit: Credit(name: "Provider"))
    }

    func history(of symbol: Symbol) throws(FeedError) -> PriceHistory {
        calls.withLock { $0 += 1 }
        guard let days = days[symbol] else { throw Self.outage }
        return PriceHistory(bars: days.compactMap { Bar(day: $0, close: "10", volume: 5) })
    }

    func knownListings(matching query: SearchQuery) -> [Listing] {
        query.matches(in: [Listing(symbol: "APP", name: "App Makers")])
    }

    func search(_ query: SearchQuery) -> [Listing] {
        calls.withLock { $0 += 1 }
        return knownListings(matching: query)
    }

    func quotes(for symbols: [Symbol], freshness: Freshness) -> QuoteBatch { QuoteBatch() }
    func intradayBars(of symbol: Symbol, interval: BarInterval) -> [Bar] { [] }
    func profile(of symbol: Symbol) throws(FeedError) -> Profile { throw Self.outage }
    func movers(_ list: MoverList) throws(FeedError) -> Movers { throw Self.outage }
    func news(about symbol: Symbol) throws(FeedError) -> [Article] { throw Self.outage }
}
