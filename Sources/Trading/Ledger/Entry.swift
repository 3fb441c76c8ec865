import MarketData

/// One line of an account's ledger, which is only ever appended to.
///
/// Its JSON is what databases and exports hold, so cases and labels must keep their names.
package struct Entry: Hashable, Codable, Sendable {
    package enum Event: Hashable, Codable, Sendable {
        case deposited(amount: Money)
        case positionOpened(position: OpeningPosition)
        /// Each of these carries the whole order as it then stood. An order that fills at once
        /// has only the last.
        case orderPlaced(order: Order)
        case orderAdjusted(order: Order)
        case orderEnded(order: Order)
        case dividendPaid(symbol: Symbol, perShare: Price, shares: Shares, amount: Money)
        case split(symbol: Symbol, ratio: SplitRatio, before: Shares, after: Shares)
        /// A history account moved on to the close of the entry's day.
        case dateMoved
        /// A newer statement replaces all cash and positions; its own follow.
        case statementReplaced
    }

    /// The New York date on which it took effect. After downtime that can be before the date of
    /// an earlier entry.
    package let day: Day
    package let time: Timestamp
    package let event: Event

    package init(_ event: Event, at time: Timestamp, on day: Day? = nil) {
        self.event = event
        self.time = time
        self.day = day ?? time.newYorkDay
    }

    package var order: Order? {
        switch event {
        case .orderPlaced(let order), .orderAdjusted(let order), .orderEnded(let order): order
        default: nil
        }
    }

    package var symbol: Symbol? {
        switch event {
        case .positionOpened(let position): position.symbol
        case .dividendPaid(let symbol, _, _, _), .split(let symbol, _, _, _): symbol
        default: order?.symbol
        }
    }

    /// What happened, in a sentence. Nil for bookkeeping, which an account's activity leaves out.
    package var receipt: String? {
        switch event {
        case .deposited(let amount):
            "Paid in \(amount.inWords)."
        case .positionOpened(let position):
            "Started with \(position.shares.inWords) from a holdings file."
        case .orderPlaced(let order), .orderEnded(let order):
            order.explanation
        case .dividendPaid(_, let perShare, let shares, let amount):
            "Received \(amount.inWords): a dividend of \(perShare.inWords) a share on the"
                + " \(shares.inWords) held at the previous close."
        case .split(_, let ratio, let before, let after):
            "A \(ratio.inWords) turned \(before.inWords) into \(after.inWords), at the same total cost."
        case .statementReplaced:
            "A newer statement replaced the cash and positions."
        case .orderAdjusted, .dateMoved:
            nil
        }
    }
}

/// Shares that an account starts with.
package struct OpeningPosition: Hashable, Codable, Sendable {
    package let symbol: Symbol
    package let shares: Shares
    /// What they cost in all, if that is known.
    package let cost: Money?
    /// What one was last said to be worth.
    package let price: Price?
    package let currency: Currency

    package init(
        symbol: Symbol, shares: Shares, cost: Money? = nil, price: Price? = nil,
        currency: Currency = .usd
    ) {
        self.symbol = symbol
        self.shares = shares
        self.cost = cost
        self.price = price
        self.currency = currency
    }
}
