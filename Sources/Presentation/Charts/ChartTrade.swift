import MarketData
import Trading

/// One of the user's own fills, to be marked on a chart.
package struct ChartTrade: Hashable, Sendable {
    /// The day on which its price traded.
    let day: Day
    let time: Timestamp
    let isPurchase: Bool
    private(set) var shares: Shares
    private(set) var price: Price

    package init(day: Day, time: Timestamp, isPurchase: Bool, shares: Shares, price: Price) {
        self.day = day
        self.time = time
        self.isPurchase = isPurchase
        self.shares = shares
        self.price = price
    }

    var color: ChartColor { isPurchase ? .primary : .secondary }

    /// The same trade in today's shares, as the chart's prices are.
    func restated(for splits: [Split]) -> ChartTrade {
        let ratio = splits.filter { $0.day > day }.reduce(SplitRatio.none) {
            $0.followed(by: $1.ratio)
        }
        var trade = self
        trade.shares = ratio.restate(shares)
        trade.price = ratio.restate(price)
        return trade
    }

    /// The moment in which it happened, or the last before it. Nil if it came before them all.
    func index(among moments: [Moment]) -> Int? {
        let next = moments.partitioningIndex { moment in
            moment.time.map { $0 > time } ?? (moment.day > day)
        }
        return next > 0 ? next - 1 : nil
    }

    /// The purchases as one and the sales as one, each at its average price.
    static func merged(_ trades: [ChartTrade]) -> [ChartTrade] {
        [true, false].compactMap { isPurchase in
            let side = trades.filter { $0.isPurchase == isPurchase }
            guard var total = side.first else { return nil }
            for trade in side.dropFirst() {
                guard let shares = total.shares.adding(trade.shares), shares.isPositive else {
                    break
                }
                total.price += (trade.price - total.price)
                    .scaled(by: trade.shares.units, over: shares.units)
                total.shares = shares
            }
            return total
        }
    }
}

extension ChartTrade {
    /// Nil for an order that has not filled.
    init?(_ order: Order) {
        guard let fill = order.fill else { return nil }
        self.init(
            day: fill.priceDate, time: fill.time, isPurchase: order.side == .buy,
            shares: order.shares, price: fill.price)
    }
}
