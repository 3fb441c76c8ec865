import MarketData

/// The providers in their configured order. Each question goes to the first that can answer it.
struct Lineup: Sendable {
    /// The most symbols in one call.
    static let batchSize = 50

    let providers: [Provider]
    let clock: any WallClock

    func offering(_ service: Service) -> [Provider] {
        providers.filter { $0.terms.services.contains(service) }
    }

    func entry(for id: String) -> ProviderSettings.Entry? {
        providers.first { $0.terms.id == id }?.entry
    }

    /// - Parameter isEnough: An answer that fails this is used only if nobody has a better one.
    func first<Value>(
        _ service: Service, about subject: String, symbol: Symbol? = nil,
        isEnough: (Value) -> Bool = { _ in true },
        _ call: @Sendable (any Adapter) async throws -> Value
    ) async -> Result<Fetched<Value>, FeedError> {
        var faults: [(String, Fault)] = []
        var fallback: Fetched<Value>?
        for provider in offering(service) {
            switch await provider.ask(service, about: subject, call) {
            case .success(let value):
                let fetched = Fetched(value, from: provider.terms, at: clock.now)
                if isEnough(value) { return .success(fetched) }
                fallback = fallback ?? fetched
            case .failure(let fault):
                faults.append((provider.terms.name, fault))
            }
        }
        return fallback.map { .success($0) }
            ?? .failure(Self.error(faults, service, symbol: symbol))
    }

    /// Batches where a provider can, and passes on to the next only what is still unpriced.
    ///
    /// - Parameter spared: For some symbols, a provider that is not to be asked this time.
    func quotes(for symbols: [Symbol], sparing spared: [Symbol: String]) async -> [Symbol: Result<
        Fetched<Quote>, FeedError
    >] {
        var results: [Symbol: Result<Fetched<Quote>, FeedError>] = [:]
        var faults: [Symbol: [(String, Fault)]] = [:]
        for provider in offering(.quote) {
            let wanted = symbols.filter { results[$0] == nil && spared[$0] != provider.terms.id }
            for (symbol, outcome) in await quotes(for: wanted, from: provider) {
                switch outcome {
                case .success(let quote):
                    results[symbol] = .success(Fetched(quote, from: provider.terms, at: clock.now))
                case .failure(let fault):
                    faults[symbol, default: []].append((provider.terms.name, fault))
                }
            }
        }
        for symbol in symbols where results[symbol] == nil {
            results[symbol] = .failure(Self.error(faults[symbol] ?? [], .quote, symbol: symbol))
        }
        return results
    }

    private func quotes(for symbols: [Symbol], from provider: Provider) async
        -> [Symbol: Result<Quote, Fault>]
    {
        var outcomes: [Symbol: Result<Quote, Fault>] = [:]
        var batchable: [Symbol] = []
        for symbol in provider.terms.services.contains(.batch) ? symbols : [] {
            if await !provider.hasRefused(.quote, about: symbol.description) {
                batchable.append(symbol)
            }
        }
        for start in stride(from: 0, to: batchable.count, by: Self.batchSize) {
            let batch = Array(batchable[start...].prefix(Self.batchSize))
            switch await provider.ask(.batch, about: "", { try await $0.quotes(for: batch) }) {
            case .success(let quotes):
                for quote in quotes where batch.contains(quote.symbol) {
                    outcomes[quote.symbol] = .success(quote)
                }
            case .failure(let fault) where fault.isOutage && provider.entry.budget.isTight:
                // A call for each symbol would only spend the budget on the same outage.
                for symbol in batch { outcomes[symbol] = .failure(fault) }
            case .failure:
                break
            }
        }
        let rest = symbols.filter { outcomes[$0] == nil }
        let width = provider.entry.budget.isTight ? 2 : 6
        let singles = await rest.concurrentMap(width: width) { symbol in
            await provider.ask(.quote, about: symbol.description) {
                try await $0.quote(for: symbol)
            }
        }
        return outcomes.merging(zip(rest, singles)) { $1 }
    }

    /// A symbol is unknown only if nobody who might have known it was out of action.
    private static func error(_ faults: [(String, Fault)], _ service: Service, symbol: Symbol?)
        -> FeedError
    {
        let kinds = faults.map(\.1)
        if let symbol, kinds.contains(.unknownSymbol),
            !kinds.contains(where: { $0.isOutage || $0 == .noPrice })
        {
            return .unknownSymbol(symbol)
        }
        guard !faults.isEmpty else {
            return .unavailable(reason: "No provider that is set up offers \(service.rawValue).")
        }
        let sentences = faults.map { name, fault in fault.sentence(about: name, service) }
        return .unavailable(reason: sentences.joined(separator: " "))
    }
}
