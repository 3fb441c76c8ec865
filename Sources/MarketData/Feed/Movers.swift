package enum MoverList: String, CaseIterable, Codable, Sendable {
    case active, gainers, losers
}

/// The stocks that lead a market by volume or by change.
package struct Movers: Hashable, Codable, Sendable {
    package static let length = 25

    package var asOf: Timestamp
    package var quotes: [Quote]
    /// A sentence on what was ranked, where that is less than the whole market.
    @Nullable package var note: String?

    package init(asOf: Timestamp, quotes: [Quote], note: String? = nil) {
        self.asOf = asOf
        self.quotes = Array(quotes.prefix(Self.length))
        self.note = note
    }

    /// Ranks `candidates`. Only stocks that rose are gainers, and only those that fell losers.
    package init(
        _ list: MoverList, among candidates: some Sequence<Quote>, asOf: Timestamp,
        note: String? = nil
    ) {
        func score(_ quote: Quote) -> Int64 {
            switch list {
            case .active: Int64(quote.volume ?? 0)
            case .gainers: quote.changePercent?.units ?? 0
            case .losers: -(quote.changePercent?.units ?? 0)
            }
        }
        let ranked = candidates.map { (score: score($0), quote: $0) }.filter { $0.score > 0 }
            .sorted { ($1.score, $0.quote.symbol) < ($0.score, $1.quote.symbol) }
        self.init(asOf: asOf, quotes: ranked.map(\.quote), note: note)
    }
}
