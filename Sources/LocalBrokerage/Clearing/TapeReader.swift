import MarketData
import Trading

/// How far a symbol has been read for one account.
struct Bookmark: Sendable {
    /// When its history was last looked at. Nil if something in it is still to be applied.
    var checked: Timestamp?
    /// The time of the last quote that its orders met.
    var heard: Timestamp?
}

/// Gathers from a running market what an account has yet to meet.
struct TapeReader: Sendable {
    struct Reading: Sendable {
        let symbol: Symbol
        /// Nil when there is nothing new, or it cannot be trusted yet.
        var tape: Tape?
        var bookmark: Bookmark
    }

    /// Quotes further apart than this leave a gap, which is filled from intraday bars.
    private static let gap = Duration.minutes(1)
    /// The same, where each call to the provider has to count.
    private static let rationedGap = Duration.minutes(30)
    /// A move this large may be a split that the provider has yet to report.
    private static let suspectMove = Percent(whole: 30)

    let feed: any MarketFeed
    let books: Books
    let now: Timestamp

    func read(_ symbols: [Symbol], from bookmarks: [Symbol: Bookmark], freshness: Freshness) async
        -> [Reading]
    {
        let ordered = books.openOrders.map(\.symbol).uniqued()
        let quotes =
            ordered.isEmpty ? [:] : await feed.quotes(for: ordered, freshness: freshness).quotes
        return await symbols.concurrentMap { symbol in
            let bookmark = bookmarks[symbol] ?? Bookmark()
            let quote = quotes[symbol]
            guard isDue(bookmark) || quote != nil && quote?.time != bookmark.heard else {
                return Reading(symbol: symbol, bookmark: bookmark)
            }
            guard let quote else { return await corporateActions(of: symbol, from: bookmark) }
            return await everything(upTo: quote, from: bookmark)
        }
    }

    private func isDue(_ bookmark: Bookmark) -> Bool {
        guard let checked = bookmark.checked, checked <= now else { return true }
        return now - checked >= .minutes(1) || feed.calendar.latestSession(at: now).opens > checked
    }

    /// A split waits for the first price after it, or the new shares would be valued at the old one.
    private func corporateActions(of symbol: Symbol, from bookmark: Bookmark) async -> Reading {
        var reading = Reading(
            symbol: symbol, bookmark: Bookmark(checked: now, heard: bookmark.heard))
        guard let history = try? await feed.history(of: symbol) else { return reading }
        let owed = books.actionsOwed(on: symbol, in: history, through: now.newYorkDay)
        guard !owed.isEmpty, let quote = try? await feed.quote(for: symbol) else { return reading }
        let due = books.actionsOwed(on: symbol, in: history, through: quote.time.newYorkDay)
        if due.splits != owed.splits, feed.calendar.isOpen(at: now) {
            reading.bookmark.checked = nil
        }
        reading.tape = due
        return reading
    }

    private func everything(upTo quote: Quote, from bookmark: Bookmark) async -> Reading {
        let (symbol, today) = (quote.symbol, quote.time.newYorkDay)
        let orders = books.openOrders.filter { $0.symbol == symbol }
        let oldest = orders.map(\.updated).min() ?? now
        let history = try? await feed.history(of: symbol)
        // An order from an earlier day must not meet a price until that day's splits are known.
        guard
            oldest >= feed.calendar.hours(on: today).opens
                || history.map({ explains($0, quote) }) == true
        else {
            return Reading(symbol: symbol, bookmark: Bookmark(checked: now, heard: bookmark.heard))
        }

        let heardThrough = heardThrough(quote)
        var tape =
            history.map { books.actionsOwed(on: symbol, in: $0, through: today) } ?? Tape(symbol)
        let since = max(oldest, bookmark.heard ?? oldest)
        // A few days back, since a provider can publish a day's bar well after its last quote.
        tape.prints = dailyPrints(
            in: history, after: max(oldest, since - .days(4)), by: heardThrough, quote: quote)
        if quote.time - since > (await feed.status().isRationed ? Self.rationedGap : Self.gap) {
            tape.prints += await intradayPrints(since: since, upTo: quote, history: history)
        }
        if let session = feed.calendar.session(on: today),
            (session.opens...session.closes).contains(quote.time)
        {
            tape.prints.append(
                Print(trade: quote.price, at: quote.time, on: today, source: quote.source))
        }
        tape.finishedSessions = orders.filter { $0.timeInForce == .day }
            .map { feed.calendar.upcomingSession(at: $0.placed) }
            .filter { $0.closes <= heardThrough }.uniqued()
        tape.completeThrough = heardThrough
        return Reading(
            symbol: symbol, tape: tape, bookmark: Bookmark(checked: now, heard: quote.time))
    }

    /// Whether `history` is recent enough to list any split that `quote` comes after.
    private func explains(_ history: PriceHistory, _ quote: Quote) -> Bool {
        let today = quote.time.newYorkDay
        guard let last = history.bars.last else { return false }
        guard last.day < today else { return true }
        let opens = feed.calendar.hours(on: today).opens
        let expected = history.splitRatio(after: last.day, through: today).restate(last.close)
        let move = Percent((quote.price - expected).magnitude, of: expected) ?? Self.suspectMove
        return last.day >= feed.calendar.latestSession(at: opens - .seconds(1)).day
            && move < Self.suspectMove
    }

    /// The time up to which the feed has told all that it will.
    private func heardThrough(_ quote: Quote) -> Timestamp {
        let confirmed = max(quote.time, quote.fetched - quote.delay)
        return quote.stale ? confirmed : max(confirmed, now - quote.delay - .minutes(30))
    }

    private func dailyPrints(
        in history: PriceHistory?, after start: Timestamp, by end: Timestamp, quote: Quote
    )
        -> [Print]
    {
        let bars = history?.bars ?? []
        return bars[bars.partitioningIndex { $0.day >= start.newYorkDay }...].flatMap {
            bar -> [Print] in
            let session = feed.calendar.hours(on: bar.day)
            guard session.closes <= end else { return [] }
            let day = Print(bar, from: session.opens, to: session.closes, source: quote.source)
            // All that is sure to follow an order placed during that day is its close. The latest
            // bar may have been fetched before the day was over, so its close is not used that way.
            let close = Print(
                trade: bar.close, at: session.closes, on: bar.day, source: quote.source)
            return bar.day == bars.last?.day ? [day] : [day, close]
        }
    }

    private func intradayPrints(since: Timestamp, upTo quote: Quote, history: PriceHistory?) async
        -> [Print]
    {
        let today = quote.time.newYorkDay
        var prints: [Print] = []
        for interval in since.newYorkDay < today
            ? [BarInterval.thirtyMinutes, .fiveMinutes] : [.fiveMinutes]
        {
            // Without these the day's own bar still settles the orders, once it is finished.
            let bars = (try? await feed.intradayBars(of: quote.symbol, interval: interval)) ?? []
            for bar in bars where (bar.day == today) == (interval == .fiveMinutes) {
                guard let start = bar.start, let length = interval.length, start + length > since,
                    start < quote.time, let session = feed.calendar.session(on: bar.day),
                    session.contains(start)
                else { continue }
                let traded = bar.restated(by: history?.splitRatio(after: bar.day).inverse ?? .none)
                let end = min(start + length, session.closes, quote.time - .milliseconds(1))
                prints.append(Print(traded, from: start, to: end, source: quote.source))
            }
        }
        return prints
    }
}
