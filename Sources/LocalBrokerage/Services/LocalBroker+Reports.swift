import Brokerage
import MarketData
import Storage
import Trading

extension LocalBroker {
    /// Forty years, which bounds the work that an imported ledger can ask for.
    private static let longestChart = 14_610

    package func activity(in id: AccountID, _ query: ActivityQuery) async throws(BrokerError)
        -> ActivityPage
    {
        guard (1...Limits.activity).contains(query.limit) else {
            throw BrokerError(.invalidRequest, "A page holds from 1 to \(Limits.activity) items")
        }
        let account = try await settled(id)
        let lines = try await brokering {
            try await engine.accounts.store.activity(
                of: account.id, in: 0..<max(0, query.before ?? .max), about: query.symbol,
                limit: query.limit + 1)
        }
        let page = lines.prefix(query.limit).compactMap { Activity($0.entry, id: $0.sequence) }
        return ActivityPage(activity: page, next: lines.count > query.limit ? page.last?.id : nil)
    }

    package func performance(of id: AccountID) async throws(BrokerError) -> Performance {
        let account = try await settled(id)
        let feed = engine.markets.feed(for: account)
        // The source's own bars need no copy, and the chart reads none past its last day.
        let source = engine.markets.history(from: account.details.historyOrigin)
        let history = { @Sendable (symbol: Symbol) async throws(FeedError) -> PriceHistory in
            if let source { return try await source.history(of: symbol) }
            return try await feed.history(of: symbol)
        }
        let today = await feed.status().now.newYorkDay
        let past = try await engine.pasts.past(of: account, through: today) {
            () throws(BrokerError) in
            try await brokering {
                let balances = try await engine.accounts.store.balances(of: account)
                return NetWorthHistory(
                    balances: balances,
                    days: await days(of: account, from: balances.first?.day, to: today, on: feed),
                    histories: try await Set(account.books.holdings.keys).histories(from: history))
            }
        }
        return Performance(
            // The account's own line is still worth having without the benchmark's.
            past: past, benchmark: try? await history(.benchmark), books: account.books,
            present: await engine.valuation(of: account.books, details: account.details, on: feed))
    }

    /// The opening day, each session since, and today if the account was opened before it.
    private func days(
        of account: StoredAccount, from opened: Day?, to today: Day, on feed: any MarketFeed
    ) async -> [Day] {
        guard let opened, opened < today, account.details.market != .statement else {
            return [today]
        }
        let first = max(opened, today - Self.longestChart)
        if let source = engine.markets.history(from: account.details.historyOrigin) {
            return ([first] + (await source.sessions(after: first, through: today)) + [today])
                .uniqued()
        }
        return [first] + ((first + 1)..<today).filter { feed.calendar.session(on: $0) != nil } + [
            today
        ]
    }
}
