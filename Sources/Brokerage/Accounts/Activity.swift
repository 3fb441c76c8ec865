import MarketData
import Trading

/// Something that happened in an account.
package struct Activity: Identifiable, Hashable, Codable, Sendable {
    package enum Kind: String, CaseIterable, Codable, Sendable {
        case deposit, position, order, fill, cancellation, expiry, dividend, split, statement
    }

    /// Its place in the ledger.
    package let id: Int
    package let kind: Kind
    package let date: Day
    package let time: Timestamp
    @Nullable package private(set) var symbol: Symbol?
    /// Those ordered, traded or brought in, those that a dividend was paid on, or those after a split.
    @Nullable package private(set) var shares: Shares?
    /// A fill's price, or a dividend per share.
    @Nullable package private(set) var price: Price?
    /// The change in cash: negative for a purchase, and nil where none moved.
    @Nullable package private(set) var amount: Money?
    @Nullable package private(set) var ratio: SplitRatio?
    /// As it stood then.
    @Nullable package private(set) var order: Order?
    package let receipt: String

    /// Nil for an entry that is only bookkeeping.
    package init?(_ entry: Entry, id: Int) {
        guard let receipt = entry.receipt else { return nil }
        (self.id, self.receipt, date, time) = (id, receipt, entry.day, entry.time)
        kind = Kind(entry.event)
        switch entry.event {
        case .deposited(let paid):
            amount = paid
        case .positionOpened(let position):
            (symbol, shares) = (position.symbol, position.shares)
        case .orderPlaced(let order), .orderAdjusted(let order), .orderEnded(let order):
            (self.order, symbol, shares, price) = (
                order, order.symbol, order.shares, order.fill?.price
            )
            amount = order.fill.map { order.side == .buy ? -$0.amount : $0.amount }
        case .dividendPaid(let payer, let perShare, let held, let paid):
            (symbol, price, shares, amount) = (payer, perShare, held, paid)
        case .split(let splitter, let newForOld, _, let after):
            (symbol, ratio, shares) = (splitter, newForOld, after)
        case .dateMoved, .statementReplaced:
            break
        }
    }
}

extension Activity.Kind {
    fileprivate init(_ event: Entry.Event) {
        self =
            switch event {
            case .deposited: .deposit
            case .positionOpened: .position
            case .orderPlaced, .orderAdjusted: .order
            case .orderEnded(let order) where order.status == .filled: .fill
            case .orderEnded(let order): order.status == .expired ? .expiry : .cancellation
            case .dividendPaid: .dividend
            case .split: .split
            case .dateMoved, .statementReplaced: .statement
            }
    }
}

package struct ActivityQuery: Hashable, Sendable {
    /// Only what concerns this stock, such as for marking trades on its chart.
    package var symbol: Symbol?
    /// The ``ActivityPage/next`` of the page before.
    package var before: Activity.ID?
    /// From 1 to ``Limits/activity``.
    package var limit: Int

    package init(symbol: Symbol? = nil, before: Activity.ID? = nil, limit: Int = 50) {
        self.symbol = symbol
        self.before = before
        self.limit = limit
    }
}

package struct ActivityPage: Hashable, Codable, Sendable {
    /// Newest first.
    package var activity: [Activity]
    /// Nil on the last page.
    @Nullable package var next: Activity.ID?

    package init(activity: [Activity], next: Activity.ID?) {
        self.activity = activity
        self.next = next
    }
}
