import MarketData

extension Journal {
    /// How long an instant order will rely on a price that its source has not confirmed.
    private static let patience = Duration.minutes(5)
    private static let minimumWorth = Money(whole: 1)
    /// What a buy with no limit holds above its reference price, in case that rises.
    private static let cushion = Percent(whole: 4)

    /// Fills `ticket` at `quote` if the account's rule allows, and otherwise leaves it open.
    @discardableResult
    package mutating func place(
        _ ticket: OrderTicket, against quote: Quote, in market: MarketStatus, rule: FillRule
    ) throws(Refusal) -> Order {
        try ticket.validate()
        guard quote.currency == .usd else { throw .foreignCurrency(quote.symbol, quote.currency) }
        let fillsNow = ticket.type == .market && rule == .instant
        if fillsNow, isTooOld(quote, toFill: ticket.side, in: market) {
            throw .stalePrice(quote.symbol, since: quote.fetched)
        }

        let stop = ticket.trail?.stop(following: quote.price, side: ticket.side) ?? ticket.stop
        guard stop?.isPositive != false else { throw .trailTooWide }
        let reference = ticket.limit ?? stop ?? quote.price
        let shares = try shares(for: ticket, at: reference)
        var order = Order(ticket, id: books.lastOrderID + 1, shares: shares, placed: market.now)
        order.stop = stop

        if fillsNow {
            order.complete(at: quote.price, time: market.now, priceDate: quote.time.newYorkDay)
            order.explanation = Receipt.instantFill(
                of: order, at: quote, marketIsOpen: market.isOpen)
            try record(.orderEnded(order: order), at: market.now)
        } else {
            order.hold = Self.hold(for: order, reference: max(reference, quote.price))
            order.explanation = Receipt.waiting(order)
            try record(.orderPlaced(order: order), at: market.now)
        }
        return order
    }

    /// Work the market's prices up to `time` first, so that this cannot undo a fill.
    ///
    /// - Parameter pricesAreDue: Some of those prices are still on their way. The order then stays
    ///   open to them alone, and ends once a ``Tape`` is complete up to `time`.
    @discardableResult
    package mutating func cancel(_ id: Order.ID, at time: Timestamp, pricesAreDue: Bool = false)
        throws(Refusal) -> Order
    {
        guard var order = books.openOrders.first(where: { $0.id == id }) else {
            throw .notOpen(order: id)
        }
        guard pricesAreDue else { return try cancel(order, because: Receipt.onRequest, at: time) }
        guard order.cancelRequested == nil else { return order }
        order.cancelRequested = time
        order.explanation = Receipt.waiting(order)
        try record(.orderAdjusted(order: order), at: time)
        return order
    }

    @discardableResult
    mutating func cancel(
        _ order: Order, because reason: String, at time: Timestamp, on day: Day? = nil
    )
        throws(Refusal) -> Order
    {
        var order = order
        order.end(as: .cancelled, at: time)
        order.explanation = Receipt.cancellation(because: reason)
        try record(.orderEnded(order: order), at: time, on: day)
        return order
    }

    /// Outside trading hours an old price is the rule, and only buying at one that the feed has
    /// marked stale is refused: a stock whose data has ended can still be sold.
    private func isTooOld(_ quote: Quote, toFill side: Order.Side, in market: MarketStatus) -> Bool
    {
        if market.isOpen { return market.now - quote.fetched > Self.patience }
        let lastClose = TradingCalendar.nyse.latestSession(at: market.now).closes
        return side == .buy && quote.stale && lastClose - quote.fetched > Self.patience
    }

    private func shares(for ticket: OrderTicket, at price: Price) throws(Refusal) -> Shares {
        let shares: Shares? =
            switch ticket.size {
            case .shares(let shares): shares
            case .amount(let amount): amount.shares(at: price)
            }
        guard let shares else { throw .tooLarge }
        let closesPosition =
            ticket.side == .sell && shares.isPositive && shares == books.shares(of: ticket.symbol)
        guard closesPosition || price * shares >= Self.minimumWorth else { throw .belowMinimum }
        return shares
    }

    private static func hold(for order: Order, reference: Price) -> Money {
        guard order.side == .buy else { return .zero }
        if let limit = order.limit { return limit * order.shares }
        return order.budget ?? (reference + reference.portion(cushion)) * order.shares
    }
}

extension Order {
    /// The dollars of a market buy by amount, whose shares are settled only when it fills.
    var budget: Money? { type == .market && side == .buy ? amount : nil }

    mutating func complete(at price: Price, time: Timestamp, date: Day? = nil, priceDate: Day) {
        fill = Fill(
            price: price, amount: price * shares, date: date ?? time.newYorkDay, time: time,
            priceDate: priceDate)
        end(as: .filled, at: time)
    }

    mutating func end(as status: Status, at time: Timestamp) {
        self.status = status
        updated = time
        hold = .zero
    }
}
