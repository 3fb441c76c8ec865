import MarketData
import Synchronization

/// Everyone's quotes. It polls nothing by itself: a symbol is refreshed when it is asked for and
/// its quote is due, so one that nobody watches costs nothing.
final class QuoteDesk: Sendable {
    /// How long a provider's budget takes to pay for one refresh of all that is watched.
    private struct Spacing {
        let provider: String
        let time: Duration
    }

    /// An order takes a price as young as this for a fresh one.
    private static let freshEnough = Duration.seconds(2)
    /// Streams and waiting orders ask every second.
    private static let attention = Duration.seconds(2)

    private let lineup: Lineup
    private let directory: Directory
    private let fixedLifetime: Duration?
    private let clock: any WallClock
    private let cache: Cache<Symbol, Quote>
    /// When each symbol was last asked for, over about the last minute.
    private let demand = Mutex<(asked: [Symbol: Timestamp], swept: Timestamp?)>(([:], nil))
    private let lastSupplier = Mutex<String?>(nil)

    init(lineup: Lineup, directory: Directory, fixedLifetime: Duration?, memory: any SharedMemory) {
        self.lineup = lineup
        self.directory = directory
        self.fixedLifetime = fixedLifetime
        clock = lineup.clock
        cache = Cache("quote", capacity: 5000, memory: memory, clock: clock, merge: Self.newer)
    }

    /// The provider that quotes are coming from, or else the first in line.
    var supplier: Provider? {
        let (id, providers) = (lastSupplier.withLock { $0 }, lineup.offering(.quote))
        return providers.first { $0.terms.id == id } ?? providers.first
    }

    func held(_ symbol: Symbol) async -> Quote? { await cache.held(symbol)?.value }

    /// - Parameter isWatched: False for a one-off, which should not slow the pace of the rest.
    func quotes(for symbols: [Symbol], freshness: Freshness, isWatched: Bool = true) async
        -> QuoteBatch
    {
        guard !symbols.isEmpty else { return QuoteBatch() }
        let now = clock.now
        let spacings = await spacings(
            forWatched: noteDemand(for: isWatched ? symbols : [], at: now))
        // A quote from a stand-in is due as soon as any provider before it could afford a new one.
        let expiry: @Sendable (Fetched<Quote>) -> Timestamp = { [self] quote in
            let place = spacings.firstIndex { $0.provider == quote.provider } ?? -1
            return self.expiry(
                of: quote, spacing: spacings.prefix(place + 1).map(\.time).min() ?? .zero)
        }
        let wantsNew = freshness == .fresh && TradingCalendar.nyse.isOpen(at: now)
        let canBatch = await supplier?.isReady(for: .batch) ?? false
        let answers = await cache.answers(
            for: symbols, isPatient: wantsNew,
            isCurrent: { now < expiry($1) && (!wantsNew || now - $1.time < Self.freshEnough) },
            companions: { held in
                // Those past half their life come along, so that all watchers fall into one call.
                guard canBatch else { return [] }
                return demand.withLock { $0.asked }.filter { symbol, asked in
                    guard now - asked <= Self.attention, let last = held(symbol) else {
                        return false
                    }
                    return now - last.time >= expiry(last) - now
                }.keys.sorted()
            },
            fetch: { await self.fetch($0, sparing: wantsNew ? [] : spacings) })

        var batch = QuoteBatch()
        for (symbol, answer) in answers {
            switch answer {
            case .success(let answer):
                var quote = answer.fetched.value
                quote.stale = quote.stale || answer.isOverdue || isHeldBack(answer.fetched, at: now)
                quote.time = min(quote.time, clock.now)
                if quote.name == symbol.description {
                    quote.name = directory.listing(of: symbol)?.name ?? quote.name
                }
                batch.quotes[symbol] = quote
            case .failure(let error):
                batch.failures[symbol] = error
            }
        }
        return batch
    }

    /// A stand-in is not asked again about a symbol sooner than its own spacing allows.
    private func fetch(_ symbols: [Symbol], sparing spacings: [Spacing]) async -> [Symbol: Result<
        Fetched<Quote>, FeedError
    >] {
        var spared: [Symbol: String] = [:]
        for symbol in symbols {
            guard let last = await cache.held(symbol),
                let place = spacings.firstIndex(where: { $0.provider == last.provider }),
                spacings[..<place].contains(where: { $0.time < spacings[place].time }),
                spacings[place].time > Lifetimes.quoteWhileOpen,
                clock.now < expiry(of: last, spacing: spacings[place].time)
            else { continue }
            spared[symbol] = last.provider
        }
        let outcomes = await lineup.quotes(for: symbols, sparing: spared)
        var suppliers = Set(outcomes.values.compactMap { try? $0.get().provider })
        // A stand-in for a symbol that the supplier lacks does not take the supplier's place.
        if lastSupplier.withLock({ $0 != nil }), let supplier, await supplier.trouble == nil {
            suppliers.insert(supplier.terms.id)
        }
        if let best = lineup.providers.first(where: { suppliers.contains($0.terms.id) }) {
            lastSupplier.withLock { $0 = best.terms.id }
        }
        return outcomes.mapValues { outcome in
            outcome.map { fetched in
                var fetched = fetched
                fetched.value = directory.completed(fetched.value, fetched: fetched.time)
                return fetched
            }
        }
    }

    private func expiry(of quote: Fetched<Quote>, spacing: Duration) -> Timestamp {
        fixedLifetime.map { quote.time + $0 }
            ?? Lifetimes.expiry(of: quote.value, fetched: quote.time, spacing: spacing)
    }

    /// Whether only the budget has kept a quote, and for long enough that its age should show.
    private func isHeldBack(_ quote: Fetched<Quote>, at now: Timestamp) -> Bool {
        quote.time < now.lastTradingTime && now > expiry(of: quote, spacing: .zero) + .seconds(45)
    }

    /// - Returns: How many symbols are being watched.
    private func noteDemand(for symbols: [Symbol], at now: Timestamp) -> Int {
        demand.withLock { demand in
            if demand.swept?.unixSeconds != now.unixSeconds {
                demand = (demand.asked.filter { $0.value.isWithin(.minutes(1), of: now) }, now)
            }
            for symbol in symbols { demand.asked[symbol] = now }
            return demand.asked.count
        }
    }

    private func spacings(forWatched count: Int) async -> [Spacing] {
        var spacings: [Spacing] = []
        for provider in lineup.offering(.quote) {
            let size = await provider.isReady(for: .batch) ? Lineup.batchSize : 1
            let calls = max(1, (count + size - 1) / size)
            spacings.append(
                Spacing(provider: provider.terms.id, time: provider.entry.budget.pace * calls))
        }
        return spacings
    }

    /// A stand-in that runs behind, such as an end-of-day source, must not take a price back.
    private static func newer(old: Fetched<Quote>, new: Fetched<Quote>) -> Fetched<Quote> {
        guard new.value.source != old.value.source,
            new.value.time < old.value.time.lastTradingTime - .minutes(1)
        else { return new }
        var kept = old
        (kept.provider, kept.time, kept.value.stale) = (new.provider, new.time, true)
        return kept
    }
}
