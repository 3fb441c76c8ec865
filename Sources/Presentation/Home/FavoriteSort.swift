import MarketData

/// The order in which favourites are shown.
public struct FavoriteSort: Hashable, Codable, Sendable {
    public enum Key: String, CaseIterable, Codable, Identifiable, Sendable {
        /// The user's own order.
        case `default`
        case symbol, price, change, percent

        public var id: String { rawValue }

        public var title: String {
            switch self {
            case .default: "Default"
            case .symbol: "Symbol"
            case .price: "Price"
            case .change: "Change"
            case .percent: "Change (%)"
            }
        }
    }

    public enum Direction: String, CaseIterable, Codable, Identifiable, Sendable {
        case ascending, descending

        public var id: String { rawValue }
        public var title: String { self == .ascending ? "Ascending" : "Descending" }
    }

    public static let title = "Sort"

    public var key: Key
    public var direction: Direction

    public init(key: Key = .default, direction: Direction = .ascending) {
        self.key = key
        self.direction = direction
    }

    /// What the button that changes it says: "Sort", or the key in use.
    public var buttonTitle: String { key == .default ? Self.title : "Sorted by \(key.title)" }

    /// Those that lack the figure come last either way, and equal ones keep the user's order.
    func sorted(_ symbols: [Symbol], by quotes: [Symbol: Quote]) -> [Symbol] {
        switch key {
        case .default: direction == .ascending ? symbols : symbols.reversed()
        case .symbol: sorted(symbols) { $0 }
        case .price: sorted(symbols) { quotes[$0]?.price }
        case .change: sorted(symbols) { quotes[$0]?.change }
        case .percent: sorted(symbols) { quotes[$0]?.changePercent }
        }
    }

    private func sorted<Value: Comparable>(_ symbols: [Symbol], on value: (Symbol) -> Value?)
        -> [Symbol]
    {
        let known = symbols.compactMap { symbol in value(symbol).map { (symbol, $0) } }
        return known.sorted { direction == .ascending ? $0.1 < $1.1 : $0.1 > $1.1 }.map(\.0)
            + symbols.filter { value($0) == nil }
    }
}
