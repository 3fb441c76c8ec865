import Brokerage
import MarketData
import Presentation
import TestSupport
import Trading

extension SampleLedger {
    /// The account with `quotes` as its favourites, and then any that have `failures`.
    func snapshot(
        in market: Market = .simulated, quotes: [Quote?] = [], failures: [Symbol: BrokerError] = [:]
    ) -> Snapshot {
        let quotes = quotes.compactMap(\.self)
        let failed = failures.sorted { $0.key < $1.key }
        var account = account(in: market)
        account.favorites = quotes.map(\.symbol) + failed.map(\.key)
        let failures = failed.map { QuoteFailure($0.description, $1) }
        return Snapshot(account, quotes: QuoteList(quotes: quotes, failures: failures))
    }

    func priced(
        _ symbol: Symbol, _ price: Price, from previousClose: Price? = nil, name: String = "",
        in currency: Currency = .usd, staleFor age: Duration? = nil, delay: Int? = nil
    ) -> Quote? {
        Quote(
            symbol: symbol, name: name, currency: currency, price: price,
            previousClose: previousClose, time: now - (age ?? .zero), source: "Samples",
            stale: age != nil, delayMinutes: delay)
    }

    var lastOrder: Order? { journal.entries.last { $0.order != nil }?.order }
}
