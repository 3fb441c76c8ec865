import MarketData

/// What kind of thing a search looks for.
public enum SearchScope: String, CaseIterable, Identifiable, Sendable {
    case all, stock, etf, fund, index, crypto

    public var id: String { rawValue }

    public var title: String {
        switch self {
        case .all: "All"
        case .stock: "Stocks"
        case .etf: "ETFs"
        case .fund: "Funds"
        case .index: "Indexes"
        case .crypto: "Crypto"
        }
    }

    var type: AssetType? { AssetType(rawValue: rawValue) }
}

/// The Search tab's fields.
public struct SearchForm: Hashable, Sendable {
    public static let prompt = "Company, fund or symbol"
    public static let scopeTitle = "Search in"
    public static let exchangeTitle = "Exchange"
    public static let anyExchangeTitle = "Any exchange"

    public var text: String
    public var scope: SearchScope
    /// Empty for any.
    public var exchange: String

    public init(text: String = "", scope: SearchScope = .all, exchange: String = "") {
        self.text = text
        self.scope = scope
        self.exchange = exchange
    }

    /// Nil while the text is blank, when nothing is to be sent.
    package var query: SearchQuery? {
        let query = SearchQuery(text, type: scope.type, exchange: exchange.isEmpty ? nil : exchange)
        return query.text.isEmpty ? nil : query
    }

    /// The exchanges to choose from: the two largest, those of `results`, and the one chosen.
    public func exchanges(with results: SearchResults?) -> [String] {
        var seen: Set<String> = [""]
        return ([exchange, "NASDAQ", "NYSE"] + (results?.exchanges ?? []))
            .filter { seen.insert($0.lowercased()).inserted }.sorted()
    }
}

public struct SearchResults: Hashable, Sendable {
    public struct Row: Hashable, Identifiable, Sendable {
        public let symbol: String
        public let name: String
        public let exchange: String
        public let currency: String

        public var id: String { symbol }
    }

    /// The best match first.
    public let rows: [Row]
    /// "3 results", or that there are none.
    public let summary: String
    /// What to try when there are none.
    public let advice: String
    fileprivate let exchanges: [String]

    package init(_ listings: [Listing], for query: SearchQuery) {
        var seen = Set<Symbol>()
        rows = listings.filter { seen.insert($0.symbol).inserted }.map {
            Row(
                symbol: $0.symbol.description, name: $0.name, exchange: $0.exchange ?? .unknown,
                currency: $0.currency?.code ?? .unknown)
        }
        exchanges = listings.compactMap(\.exchange)
        summary = rows.isEmpty ? "No results for “\(query.text)”" : rows.count.counting("result")
        advice =
            query.type == nil && query.exchange == nil
            ? "Check the spelling, or try the company's name."
            : "Try searching All, on any exchange."
    }
}
