import MarketData

extension Holding {
    /// Shares that were bought together.
    struct Lot: Hashable, Sendable {
        let day: Day
        var shares: Shares
        /// Nil only for an opening position, which is always the first lot.
        var cost: Money?
    }

    /// A day on which the holding changed.
    struct TradingDay: Hashable, Sendable {
        let day: Day
        var closingShares: Shares
        /// Paid for shares, less what sales brought in. Nil on the day of an opening position.
        var netPaid: Money?
    }
}

extension Holding.Lot: TextCodable {
    static let expectedText = "a date, a number of shares and perhaps an amount"

    init?(_ text: String) {
        var words = Words(text)
        guard let day = words.next(Day.init), let shares = words.next(Shares.init(rounding:)) else {
            return nil
        }
        self.init(day: day, shares: shares, cost: words.next(Money.init(rounding:)))
        guard words.isAtEnd else { return nil }
    }

    var description: String { Words.text(day.description, shares.description, cost?.description) }
}

/// Written as a lot is.
extension Holding.TradingDay: TextCodable {
    static let expectedText = Holding.Lot.expectedText

    init?(_ text: String) {
        guard let fields = Holding.Lot(text) else { return nil }
        self.init(day: fields.day, closingShares: fields.shares, netPaid: fields.cost)
    }

    var description: String {
        Holding.Lot(day: day, shares: closingShares, cost: netPaid).description
    }
}
