import Brokerage
import MarketData
import Storage
import Trading

/// Brings accounts in markets that move by themselves up to date: fills, expiries, splits and
/// dividends.
///
/// An account with open orders is settled every second. Any other is settled when it is next
/// looked at, with the same result, so nobody's holdings are polled while nobody is watching.
actor Clearing {
    private struct Pass {
        let task: Task<Void, Never>
        let started: Timestamp
    }

    /// How long a reader waits for a pass, which a slow provider can hold up.
    private static let patience = Duration.seconds(2)

    private let accounts: AccountCache
    private let markets: Markets
    private let clock: any WallClock
    private var passes: [AccountID: Pass] = [:]
    /// Only ever saves work: without it, the same tapes are played again to no effect.
    private var bookmarks: [AccountID: [Symbol: Bookmark]] = [:]

    init(accounts: AccountCache, markets: Markets, clock: any WallClock) {
        self.accounts = accounts
        self.markets = markets
        self.clock = clock
    }

    func startSettling(_ id: AccountID) { _ = pass(for: id) }

    /// Returns the account as settled as it can be without keeping a page waiting.
    nonisolated func settleBriefly(_ account: StoredAccount) async throws(BrokerError)
        -> StoredAccount
    {
        guard !account.symbolsToClear(at: clock.now).isEmpty else { return account }
        let pass = await pass(for: account.id)
        let (outcomes, finish) = AsyncStream<Void>.makeStream()
        let waiters = [
            Task {
                await pass.task.value
                finish.yield()
            },
            Task { [clock] in
                try? await clock.sleep(for: min(pass.started - clock.now, .zero) + Self.patience)
                finish.yield()
            },
        ]
        for await _ in outcomes { break }
        for waiter in waiters { waiter.cancel() }
        return try await accounts.lastSeen(account.id)
    }

    /// Works every price that can be had up to this moment, however long that takes.
    func settle(_ id: AccountID, freshness: Freshness) async throws(BrokerError) {
        let account = try await accounts.current(id)
        let reader = TapeReader(
            feed: markets.feed(for: account), books: account.books, now: clock.now)
        let symbols = account.symbolsToClear(at: clock.now)
        let readings = await reader.read(symbols, from: bookmarks[id] ?? [:], freshness: freshness)
        let tapes = readings.compactMap(\.tape)
        if !tapes.isEmpty {
            let calendar = reader.feed.calendar
            try await Self.play(tapes, calendar: calendar, in: id, of: accounts)
        }
        bookmarks[id] = Dictionary(uniqueKeysWithValues: readings.map { ($0.symbol, $0.bookmark) })
    }

    func forget(_ id: AccountID) { bookmarks[id] = nil }

    private static func play(
        _ tapes: [Tape], calendar: TradingCalendar, in id: AccountID, of accounts: AccountCache
    ) async throws(BrokerError) {
        _ = try await accounts.change(id) { try $0.journal.work(tapes, calendar: calendar) }
    }

    /// The pass under way, or else a new one.
    private func pass(for id: AccountID) -> Pass {
        if let pass = passes[id] { return pass }
        let task = Task {
            // One that fails moves no bookmark, so the next covers the same ground.
            try? await settle(id, freshness: .cached)
            passes[id] = nil
        }
        let pass = Pass(task: task, started: clock.now)
        passes[id] = pass
        return pass
    }
}

extension StoredAccount {
    /// Those with open orders and, where there are splits and dividends, those that may be owed one.
    fileprivate func symbolsToClear(at now: Timestamp) -> [Symbol] {
        guard details.market.followsTheClock else { return [] }
        let held = details.market == .live ? books.symbols(heldSince: now.newYorkDay - 30) : []
        return (books.openOrders.map(\.symbol) + held).uniqued()
    }
}
