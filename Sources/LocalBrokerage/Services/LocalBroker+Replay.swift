import Brokerage
import Feeds
import MarketData
import Storage
import Trading

extension LocalBroker {
    package func advance(_ id: AccountID, _ move: DateMove) async throws(BrokerError) -> Account {
        try await edit(id) { draft in
            guard draft.details.market == .history, let date = draft.account.books.date else {
                throw BrokerError(.conflict, "Only a history account's date can be moved")
            }
            guard let source = engine.markets.history(from: draft.details.historyOrigin) else {
                throw FeedError.unavailable(reason: Markets.missingHistory)
            }
            let days = try await source.sessions(for: move, from: date)
            let sessions = days.map(TradingCalendar.nyse.hours)
            let tapes = try await source.tapes(
                for: draft.journal.books, after: date, through: sessions)
            try draft.journal.work(tapes, calendar: .nyse, movingThrough: sessions)
        }
    }
}

extension HistorySource {
    fileprivate func sessions(for move: DateMove, from date: Day) async throws(BrokerError) -> [Day]
    {
        switch (move.to, move.by) {
        case (let target?, nil):
            guard target >= date else {
                throw BrokerError(
                    .conflict, "Time only moves forward, and it is already \(date.inWords)")
            }
            return await sessions(after: date, through: target)
        case (nil, let step?):
            let target =
                switch step {
                case .day: date + 1
                case .week: date + 7
                case .month: date.adding(months: 1)
                }
            let days = await sessions(after: date, through: target)
            guard days.isEmpty, let last = await span()?.upperBound else { return days }
            return Array(await sessions(after: date, through: last).prefix(1))
        default:
            throw BrokerError(.invalidRequest, "Give either a date to move to or a step to move by")
        }
    }

    /// Fails as a whole if a history cannot be had just now, as moving on would pass over its prices.
    fileprivate func tapes(for books: Books, after date: Day, through sessions: [Session])
        async throws
        -> [Tape]
    {
        guard let end = sessions.last?.day else { return [] }
        let hours = Dictionary(uniqueKeysWithValues: sessions.map { ($0.day, $0) })
        let ordered = Set(books.openOrders.map(\.symbol))
        let source = await credit().name
        return try await ordered.union(books.heldSymbols).histories(from: history).map {
            symbol, history in
            func isOnTheWay(_ day: Day) -> Bool { date < day && day <= end }
            let bars = ordered.contains(symbol) ? history.bars.filter { isOnTheWay($0.day) } : []
            let prints = bars.map { bar in
                let session = hours[bar.day] ?? TradingCalendar.nyse.hours(on: bar.day)
                return Print(bar, from: session.opens, to: session.closes, source: source)
            }
            return Tape(
                symbol, splits: history.splits.filter { isOnTheWay($0.day) },
                dividends: history.dividends.filter { isOnTheWay($0.day) }, prints: prints)
        }
    }
}

extension Set<Symbol> {
    /// Fetches several at a time. Symbols that the market does not know are left out.
    func histories(from fetch: @escaping @Sendable (Symbol) async throws(FeedError) -> PriceHistory)
        async throws(FeedError) -> [Symbol: PriceHistory]
    {
        let results = await concurrentMap { symbol -> Result<PriceHistory, FeedError> in
            do throws(FeedError) { return .success(try await fetch(symbol)) } catch {
                return .failure(error)
            }
        }
        var histories: [Symbol: PriceHistory] = [:]
        for (symbol, result) in zip(self, results) where result != .failure(.unknownSymbol(symbol))
        {
            histories[symbol] = try result.get()
        }
        return histories
    }
}
