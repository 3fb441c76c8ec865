import Brokerage
import Feeds
import MarketData
import Storage
import Trading

/// The markets that an engine offers.
package struct Markets: Sendable {
    private let simulated: any MarketFeed
    private let live: (any MarketFeed)?
    private let histories: [AccountDetails.HistoryOrigin: any HistorySource]
    private let clock: any WallClock

    /// - Parameter historyFolder: Without one, history accounts use `live`'s daily bars.
    package init(
        simulated: any MarketFeed, live: (any MarketFeed)? = nil,
        historyFolder: (any HistorySource)? = nil, clock: any WallClock
    ) {
        self.simulated = simulated
        self.live = live
        self.clock = clock
        var histories: [AccountDetails.HistoryOrigin: any HistorySource] = [:]
        histories[.folder] = historyFolder
        histories[.providers] = live.map { ProviderHistory(feed: $0, clock: clock) }
        self.histories = histories
    }

    /// Those in which an account can be opened directly.
    var offered: [Market] {
        [.simulated] + (live == nil ? [] : [.live]) + (histories.isEmpty ? [] : [.history])
    }

    /// Where a new history account's prices would come from.
    var historyOrigin: AccountDetails.HistoryOrigin {
        histories[.folder] == nil ? .providers : .folder
    }

    func history(from origin: AccountDetails.HistoryOrigin?) -> (any HistorySource)? {
        origin.flatMap { histories[$0] }
    }

    func feed(for account: StoredAccount) -> any MarketFeed {
        feed(for: account.details, books: account.books)
    }

    func feed(for details: AccountDetails, books: Books) -> any MarketFeed {
        switch details.market {
        case .simulated:
            return simulated
        case .live:
            return live ?? MissingMarket(now: clock.now, reason: "Live prices are turned off here.")
        case .history:
            let date = books.date ?? clock.now.newYorkDay
            guard let source = history(from: details.historyOrigin) else {
                let close = TradingCalendar.nyse.hours(on: date).closes
                return MissingMarket(now: close, reason: Self.missingHistory)
            }
            return HistoryMarket(source: source, date: date)
        case .statement:
            let statement = details.statement
            return StatementMarket(
                quotes: statement?.quotes ?? [], listings: statement?.listings ?? [],
                time: statement?.time ?? clock.now)
        }
    }

    static let missingHistory =
        "This account's price history is not available. If it came from a folder, start the"
        + " server with that folder as --history."
}

/// Stands in for a market that an account was opened in and that is no longer configured, so that
/// its books can still be read.
private struct MissingMarket: MarketFeed {
    let now: Timestamp
    let reason: String

    private var error: FeedError { .unavailable(reason: reason) }

    var calendar: TradingCalendar { .nyse }

    func status() -> MarketStatus {
        MarketStatus(
            now: now, isOpen: false, credit: Credit(name: "Last known prices"), trouble: reason)
    }

    func quotes(for symbols: [Symbol], freshness: Freshness) -> QuoteBatch {
        QuoteBatch(failures: Dictionary(uniqueKeysWithValues: Set(symbols).map { ($0, error) }))
    }

    func history(of symbol: Symbol) throws(FeedError) -> PriceHistory { throw error }
    func intradayBars(of symbol: Symbol, interval: BarInterval) throws(FeedError) -> [Bar] {
        throw error
    }
    func profile(of symbol: Symbol) throws(FeedError) -> Profile { throw error }
    func knownListings(matching query: SearchQuery) -> [Listing] { [] }
    func search(_ query: SearchQuery) throws(FeedError) -> [Listing] { throw error }
    func movers(_ list: MoverList) throws(FeedError) -> Movers { throw error }
    func news(about symbol: Symbol) throws(FeedError) -> [Article] { throw error }
}
