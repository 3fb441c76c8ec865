import MarketData

/// Speaks one provider's language, and hides its quirks: what comes out is in major units, as
/// traded, dated in the exchange's zone and spelled as ``Symbol`` spells it.
///
/// An adapter implements the methods for its ``Terms/services`` and throws ``Fault``. Caching,
/// budgets, backing off and failing over are done for it.
protocol Adapter: Sendable {
    static var terms: Terms { get }

    init(line: Line, settings: ProviderSettings)

    func quote(for symbol: Symbol) async throws -> Quote
    /// Whichever of `symbols` one call can price. The rest are then asked for singly.
    func quotes(for symbols: [Symbol]) async throws -> [Quote]
    func history(of symbol: Symbol) async throws -> PriceHistory
    func intradayBars(of symbol: Symbol, interval: BarInterval) async throws -> [Bar]
    func search(_ text: String) async throws -> [Listing]
    func profile(of symbol: Symbol) async throws -> Profile
    func movers(_ list: MoverList) async throws -> [Quote]
    func news(about listing: Listing) async throws -> [Article]
}

extension Adapter {
    func quote(for symbol: Symbol) async throws -> Quote { throw Fault.notOffered }
    func quotes(for symbols: [Symbol]) async throws -> [Quote] { throw Fault.notOffered }
    func history(of symbol: Symbol) async throws -> PriceHistory { throw Fault.notOffered }
    func intradayBars(of symbol: Symbol, interval: BarInterval) async throws -> [Bar] {
        throw Fault.notOffered
    }
    func search(_ text: String) async throws -> [Listing] { throw Fault.notOffered }
    func profile(of symbol: Symbol) async throws -> Profile { throw Fault.notOffered }
    func movers(_ list: MoverList) async throws -> [Quote] { throw Fault.notOffered }
    func news(about listing: Listing) async throws -> [Article] { throw Fault.notOffered }
}
