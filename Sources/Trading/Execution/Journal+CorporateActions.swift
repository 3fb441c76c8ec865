import MarketData

extension Journal {
    /// A forward split rescales open orders and a reverse split cancels them, as FINRA Rule 5330
    /// has brokers do. The holding's cost does not change.
    mutating func apply(_ split: Split, to symbol: Symbol, at time: Timestamp) throws(Refusal) {
        let cause = "the \(split.ratio.inWords) of \(split.day.inWords)"
        if split.ratio.isReverse {
            // Sales placed since go too if it is reported late, as they may hold vanished shares.
            let isOwed = books.entitlement(to: split, of: symbol) != nil
            for order in books.openOrders
            where order.symbol == symbol && (order.updated < time || isOwed && order.side == .sell)
            {
                try cancel(order, because: "of \(cause)", at: time, on: split.day)
            }
        }
        if let before = books.entitlement(to: split, of: symbol),
            let after = books.holdings[symbol]?.shares(after: split)
        {
            try record(
                .split(symbol: symbol, ratio: split.ratio, before: before, after: after), at: time,
                on: split.day)
        }
        for order in orders(in: symbol, unchangedSince: time) {
            let rounding: Rounding = order.restsBelowMarket ? .towardZero : .awayFromZero
            var next = order.repriced {
                split.ratio.restate($0, rounding).rounded(toDecimals: 2, rounding)
            }
            next.shares = split.ratio.restate(order.shares)
            next.trail = order.trail?.restated(by: split.ratio)
            try adjust(order, to: next, for: cause, at: time, on: split.day)
        }
    }

    /// Pays the shares held at the previous close, and lowers the orders that the price's drop by
    /// the dividend would otherwise set off.
    mutating func apply(_ dividend: Dividend, to symbol: Symbol, at time: Timestamp) throws(Refusal)
    {
        let (day, perShare) = (dividend.day, dividend.perShare)
        if let shares = books.entitlement(to: dividend, of: symbol) {
            try record(
                .dividendPaid(
                    symbol: symbol, perShare: perShare, shares: shares, amount: perShare * shares),
                at: time, on: day)
        }
        for order in orders(in: symbol, unchangedSince: time) where order.restsBelowMarket {
            let next = order.repriced { ($0 - perShare).rounded(toDecimals: 2, .towardZero) }
            let cause = "the \(perShare.inWords) dividend of \(day.inWords)"
            try adjust(order, to: next, for: cause, at: time, on: day)
        }
    }

    private func orders(in symbol: Symbol, unchangedSince time: Timestamp) -> [Order] {
        books.openOrders.filter { $0.symbol == symbol && $0.updated < time }
    }

    private mutating func adjust(
        _ order: Order, to next: Order, for cause: String, at time: Timestamp, on day: Day
    ) throws(Refusal) {
        var next = next
        next.updated = time
        next.explanation = Receipt.waiting(next, change: "it was adjusted for \(cause)")
        if let limit = next.limit { next.hold = min(order.hold, limit * next.shares) }
        do {
            try record(.orderAdjusted(order: next), at: time, on: day)
        } catch {
            let effect = next.hasUsablePrices ? "left it uncovered" : "took its price to zero"
            try cancel(order, because: "\(cause) \(effect)", at: time, on: day)
        }
    }
}

extension Order {
    /// Whether it waits for a fall: a buy limit or a sell stop.
    fileprivate var restsBelowMarket: Bool {
        let awaitsStop = stop != nil && !triggered
        return side == .sell ? awaitsStop : limit != nil && !awaitsStop
    }

    fileprivate func repriced(_ change: (Price) -> Price) -> Order {
        var order = self
        order.limit = limit.map(change)
        order.stop = triggered ? stop : stop.map(change)
        return order
    }
}
