import MarketData

/// An account's cash, holdings and open orders: the fold of its ledger.
///
/// Every change goes through ``apply(_:)``, so that one place keeps cash and shares from going
/// below zero, whether the entry is new, replayed or imported.
package struct Books: Hashable, Codable, Sendable {
    package static let maximumOpenOrders = 200
    /// The most that can be paid in at once, or be an opening position's cost.
    package static let largestDeposit = Money(whole: 1_000_000_000_000)

    /// How many entries have been applied.
    package private(set) var version = 0
    /// The day that the account was opened on or last moved to.
    package private(set) var date: Day?
    package private(set) var cash = Money.zero
    /// From sales only.
    package private(set) var realizedGain = Money.zero
    package private(set) var dividends = Money.zero
    /// Sold-out holdings stay, since they can still be owed a dividend.
    package private(set) var holdings: [Symbol: Holding] = [:]
    /// The symbols now held, in the order in which they were first bought.
    package private(set) var heldSymbols: [Symbol] = []
    /// Oldest first.
    package private(set) var openOrders: [Order] = []
    package private(set) var lastOrderID = 0

    package init() {}

    package init(replaying entries: some Sequence<Entry>) throws(Refusal) {
        for entry in entries { try apply(entry) }
    }

    /// Cash less what open buys hold.
    package var buyingPower: Money { cash - openOrders.lazy.map(\.hold).sum() }

    /// How many lots the books carry, which is what makes them slow to store.
    package var lotCount: Int { holdings.values.reduce(0) { $0 + $1.lots.count } }

    package func shares(of symbol: Symbol) -> Shares { holdings[symbol]?.shares ?? .zero }

    /// Shares less what open sales hold.
    package func freeShares(of symbol: Symbol) -> Shares {
        let sales = openOrders.lazy.filter { $0.side == .sell && $0.symbol == symbol }
        return shares(of: symbol) - sales.map(\.shares).sum()
    }

    /// Leaves the books unchanged if it throws.
    package mutating func apply(_ entry: Entry) throws(Refusal) {
        switch entry.event {
        case .deposited(let amount):
            try check(deposit: amount)
            cash += amount
        case .positionOpened(let position):
            try open(position, as: entry)
        case .orderPlaced(let order):
            guard order.status == .open, isNew(order) else { throw .impossibleEntry }
            guard openOrders.count < Self.maximumOpenOrders else { throw .tooManyOpenOrders }
            try checkCover(of: order, costing: order.hold, replacing: nil)
            openOrders.append(order)
            lastOrderID = order.id
        case .orderAdjusted(let order):
            guard order.status == .open, let index = index(of: order) else {
                throw .impossibleEntry
            }
            try checkCover(of: order, costing: order.hold, replacing: openOrders[index])
            openOrders[index] = order
        case .orderEnded(let order):
            try end(order)
        case .dividendPaid(let symbol, let perShare, let shares, let amount):
            let dividend = Dividend(day: entry.day, perShare: perShare)
            guard perShare.isPositive, entitlement(to: dividend, of: symbol) == shares,
                amount == perShare * shares
            else { throw .impossibleEntry }
            holdings[symbol]?.noteDividend(on: entry.day)
            cash += amount
            dividends += amount
        case .split(let symbol, let ratio, let before, _):
            let split = Split(day: entry.day, ratio: ratio)
            guard entitlement(to: split, of: symbol) == before else { throw .impossibleEntry }
            holdings[symbol]?.apply(split)
            updateHeldSymbols(for: symbol)
        case .dateMoved:
            guard entry.day > date ?? entry.day else { throw .impossibleEntry }
            date = entry.day
        case .statementReplaced:
            guard openOrders.isEmpty else { throw .impossibleEntry }
            (cash, holdings, heldSymbols) = (.zero, [:], [])
        }
        date = date ?? entry.day
        version += 1
    }

    /// The shares that `split` has yet to reach. Nil if there are none, or it has been applied.
    func entitlement(to split: Split, of symbol: Symbol) -> Shares? {
        entitlement(on: split.day, of: symbol, lastApplied: holdings[symbol]?.lastSplit?.day)
    }

    /// The shares on which `dividend` is owed. Nil if there are none, or it has been paid.
    func entitlement(to dividend: Dividend, of symbol: Symbol) -> Shares? {
        guard holdings[symbol]?.currency == .usd else { return nil }
        return entitlement(
            on: dividend.day, of: symbol, lastApplied: holdings[symbol]?.lastDividend)
    }

    private func entitlement(on day: Day, of symbol: Symbol, lastApplied: Day?) -> Shares? {
        guard let shares = holdings[symbol]?.shares(heldBefore: day), shares.isPositive,
            lastApplied.map({ $0 < day }) ?? true
        else { return nil }
        return shares
    }

    private func check(deposit amount: Money) throws(Refusal) {
        guard amount >= .zero else { throw .impossibleEntry }
        guard amount <= Self.largestDeposit else { throw .tooLarge }
    }

    private mutating func open(_ position: OpeningPosition, as entry: Entry) throws(Refusal) {
        guard position.shares.isPositive, holdings[position.symbol] == nil else {
            throw .impossibleEntry
        }
        try check(deposit: position.cost ?? .zero)
        var holding = Holding(currency: position.currency, at: entry.time)
        holding.open(with: position, on: entry.day)
        holdings[position.symbol] = holding
        heldSymbols.append(position.symbol)
    }

    private mutating func end(_ order: Order) throws(Refusal) {
        let index = index(of: order)
        guard order.status != .open, (order.status == .filled) == (order.fill != nil),
            index != nil || isNew(order)
        else { throw .impossibleEntry }
        if let fill = order.fill {
            guard fill.price.isPositive, fill.amount == fill.price * order.shares else {
                throw .impossibleEntry
            }
            try checkCover(of: order, costing: fill.amount, replacing: index.map { openOrders[$0] })
            settle(order, fill: fill)
        }
        if let index { openOrders.remove(at: index) }
        lastOrderID = max(lastOrderID, order.id)
    }

    private mutating func settle(_ order: Order, fill: Fill) {
        var holding =
            holdings.removeValue(forKey: order.symbol) ?? Holding(currency: .usd, at: fill.time)
        switch order.side {
        case .buy:
            holding.buy(order.shares, fill: fill)
            cash -= fill.amount
        case .sell:
            realizedGain += holding.sell(order.shares, fill: fill)
            cash += fill.amount
        }
        holdings[order.symbol] = holding
        updateHeldSymbols(for: order.symbol)
    }

    /// Checks that the cash or shares for `order` are free, counting what `earlier` holds as free.
    private func checkCover(of order: Order, costing cost: Money, replacing earlier: Order?)
        throws(Refusal)
    {
        guard order.shares.isPositive, cost >= .zero, order.hasUsablePrices else {
            throw .impossibleEntry
        }
        if let currency = holdings[order.symbol]?.currency, currency != .usd {
            throw .foreignCurrency(order.symbol, currency)
        }
        switch order.side {
        case .buy:
            let shortfall = cost - buyingPower - (earlier?.hold ?? .zero)
            guard shortfall <= .zero else { throw .insufficientCash(shortfall: shortfall) }
            guard shares(of: order.symbol).adding(order.shares) != nil else { throw .tooLarge }
        case .sell:
            guard order.hold == .zero else { throw .impossibleEntry }
            let shortfall = order.shares - freeShares(of: order.symbol) - (earlier?.shares ?? .zero)
            guard shortfall <= .zero else { throw .insufficientShares(shortfall: shortfall) }
        }
    }

    private func isNew(_ order: Order) -> Bool { order.id == lastOrderID + 1 }

    private func index(of order: Order) -> Int? {
        openOrders.firstIndex {
            ($0.id, $0.symbol, $0.side) == (order.id, order.symbol, order.side)
        }
    }

    private mutating func updateHeldSymbols(for symbol: Symbol) {
        if !shares(of: symbol).isPositive {
            heldSymbols.removeAll { $0 == symbol }
        } else if !heldSymbols.contains(symbol) {
            heldSymbols.append(symbol)
        }
    }
}

extension Order {
    var hasUsablePrices: Bool {
        limit?.isPositive != false && stop?.isPositive != false && trail?.isUsable != false
    }
}
