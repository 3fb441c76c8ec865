import MarketData

/// What one stock did over a stretch of time. Working the same stretch twice changes nothing.
package struct Tape: Sendable {
    package let symbol: Symbol
    package var splits: [Split]
    package var dividends: [Dividend]
    package var prints: [Print]
    /// The sessions whose prices are all here, so that day orders may expire with them.
    package var finishedSessions: [Session]
    /// The time up to which no more prices are due, so that cancellations may take effect.
    package var completeThrough: Timestamp?

    package init(
        _ symbol: Symbol, splits: [Split] = [], dividends: [Dividend] = [], prints: [Print] = [],
        finishedSessions: [Session] = []
    ) {
        self.symbol = symbol
        self.splits = splits
        self.dividends = dividends
        self.prints = prints
        self.finishedSessions = finishedSessions
    }

    package var isEmpty: Bool {
        splits.isEmpty && dividends.isEmpty && prints.isEmpty && finishedSessions.isEmpty
    }
}

/// Prices that traded in a regular session between two instants: a bar, or a single trade.
package struct Print: Hashable, Sendable {
    package let day: Day
    package let start: Timestamp
    package let end: Timestamp
    let open: Price
    let high: Price
    let low: Price
    let close: Price
    let source: String

    package init(_ bar: Bar, from start: Timestamp, to end: Timestamp, source: String) {
        (day, self.start, self.end, self.source) = (bar.day, start, end, source)
        (open, high, low, close) = (bar.open, bar.high, bar.low, bar.close)
    }

    package init(trade price: Price, at time: Timestamp, on day: Day, source: String) {
        (self.day, start, end, self.source) = (day, time, time, source)
        (open, high, low, close) = (price, price, price, price)
    }

    var isSingleTrade: Bool { start == end }

    /// Whether all of it came after `time`. A bar that was already under way may hold earlier prices.
    func follows(_ time: Timestamp) -> Bool { start >= time && end > time }
}

extension Books {
    /// The splits and dividends in `history`, up to `day`, that have yet to reach this account's
    /// shares or open orders.
    package func actionsOwed(on symbol: Symbol, in history: PriceHistory, through day: Day) -> Tape
    {
        let oldestOrder = openOrders.lazy.filter { $0.symbol == symbol }.map(\.updated.newYorkDay)
            .min()
        func isOwed(on exDate: Day, to shares: Shares?) -> Bool {
            exDate <= day && (shares != nil || oldestOrder.map { $0 <= exDate } == true)
        }
        return Tape(
            symbol,
            splits: history.splits.filter {
                isOwed(on: $0.day, to: entitlement(to: $0, of: symbol))
            },
            dividends: history.dividends.filter {
                isOwed(on: $0.day, to: entitlement(to: $0, of: symbol))
            })
    }
}
