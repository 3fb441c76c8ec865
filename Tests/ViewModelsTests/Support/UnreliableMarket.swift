import Feeds
import MarketData
import Synchronization

/// Simulated prices from a provider whose parts fail one by one.
final class UnreliableMarket: MarketFeed {
    enum Part: String {
        case quotes, history, profile, search, movers, news
    }

    private let market: SimulatedMarket
    private let broken = Mutex<Set<Part>>([])
    private let delay = Mutex<Int?>(nil)
    private let searched = Mutex<[String]>([])

    init(clock: any WallClock) { market = SimulatedMarket(seed: 7, clock: clock) }

    var searches: [String] { searched.withLock { $0 } }
    var calendar: TradingCalendar { market.calendar }

    /// Mends all the others.
    func fail(_ parts: Part...) { broken.withLock { $0 = Set(parts) } }

    func runLate(byMinutes minutes: Int) { delay.withLock { $0 = minutes } }

    private func check(_ part: Part) throws(FeedError) {
        if broken.withLock({ $0.contains(part) }) {
            throw .unavailable(reason: "No \(part) today.")
        }
    }

    func status() -> MarketStatus { market.status() }
    func knownListings(matching query: SearchQuery) -> [Listing] { [] }

    func quotes(for symbols: [Symbol], freshness: Freshness) -> QuoteBatch {
        do {
            try check(.quotes)
            var batch = market.quotes(for: symbols, freshness: freshness)
            guard let minutes = delay.withLock({ $0 }) else { return batch }
            for (symbol, quote) in batch.quotes {
                batch.quotes[symbol]?.delayMinutes = minutes
                batch.quotes[symbol]?.time = quote.time - .minutes(minutes)
            }
            return batch
        } catch {
            return QuoteBatch(failures: Dictionary(symbols.map { ($0, error) }) { $1 })
        }
    }

    func history(of symbol: Symbol) throws(FeedError) -> PriceHistory {
        try check(.history)
        return try market.history(of: symbol)
    }

    func intradayBars(of symbol: Symbol, interval: BarInterval) throws(FeedError) -> [Bar] {
        try market.intradayBars(of: symbol, interval: interval)
    }

    func profile(of symbol: Symbol) throws(FeedError) -> Profile {
        try check(.profile)
        return try market.profile(of: symbol)
    }

    func search(_ query: SearchQuery) throws(FeedError) -> [Listing] {
        searched.withLock { $0.append(query.text) }
        try check(.search)
        return market.search(query)
    }

    func movers(_ list: MoverList) throws(FeedError) -> Movers {
        try check(.movers)
        return market.movers(list)
    }

    func news(about symbol: Symbol) throws(FeedError) -> [Article] {
        try check(.news)
        return try market.news(about: symbol).map {
            Article(
                title: $0.title, source: $0.source, url: WebLink("https://example.com/story"),
                published: $0.published)
        }
    }
}
