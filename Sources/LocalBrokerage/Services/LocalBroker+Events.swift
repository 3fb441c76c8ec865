import Brokerage
import MarketData
import Storage
import Trading

extension LocalBroker {
    package func events(in id: AccountID, watching symbols: [Symbol])
        async throws(BrokerError) -> AsyncThrowingStream<BrokerEvent, any Error>
    {
        let account = try await stored(id)
        let watch = Watch(of: account, symbols: try Self.checked(symbols), in: engine)
        return AsyncThrowingStream { try await watch.next() }
    }
}

/// One stream's memory of what it has sent. Events are worked out only as the reader asks for them,
/// so a slow reader skips prices and never builds a backlog.
private actor Watch {
    /// Of a burst of orders, such as from a jump of years, only so many of the last are sent.
    private static let burst = 200

    private let id: AccountID
    private let symbols: [Symbol]
    private let engine: Engine
    private let bell: Watchers.Bell
    private var unsent: ArraySlice<BrokerEvent> = []
    private var quotes: [Symbol: Quote] = [:]
    private var failures: [QuoteFailure] = []
    private var account: Account?
    private var version: Int

    init(of account: StoredAccount, symbols: [Symbol], in engine: Engine) {
        id = account.id
        version = account.books.version
        self.symbols = symbols
        self.engine = engine
        bell = engine.accounts.watchers.watch(account.id)
    }

    deinit { bell.ringer.finish() }

    func next() async throws(BrokerError) -> BrokerEvent? {
        while unsent.isEmpty {
            guard await bell.rings.first(where: { _ in true }) != nil else { return nil }
            let stored = try await engine.clearing.settleBriefly(engine.accounts.lastSeen(id))
            unsent =
                try await quoteEvents(for: stored)[...] + orderEvents(for: stored)
                + accountEvents(for: stored)
        }
        return unsent.popFirst()
    }

    private func quoteEvents(for stored: StoredAccount) async -> [BrokerEvent] {
        let list = await engine.markets.feed(for: stored).quoteList(for: symbols)
        let changed = list.quotes.filter { quotes.updateValue($0, forKey: $0.symbol) != $0 }
        defer { failures = list.failures }
        return changed.map(BrokerEvent.quote)
            + (list.failures == failures ? [] : [.failures(list.failures)])
    }

    private func orderEvents(for stored: StoredAccount) async throws(BrokerError) -> [BrokerEvent] {
        guard stored.books.version > version else { return [] }
        let sequences = (version + 1)..<(stored.books.version + 1)
        let lines = try await brokering { @Sendable [engine, id] in
            try await engine.accounts.store.activity(of: id, in: sequences, limit: Self.burst)
        }
        version = stored.books.version
        return lines.reversed().compactMap(\.entry.order).map(BrokerEvent.order)
    }

    private func accountEvents(for stored: StoredAccount) async -> [BrokerEvent] {
        let latest = await engine.valued(stored)
        // The passing of time alone is no change.
        account?.status.now = latest.status.now
        defer { account = latest }
        return latest == account ? [] : [.account(latest)]
    }
}
