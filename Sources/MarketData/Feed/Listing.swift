import Foundation

/// Something that can be looked up, as a search lists it.
package struct Listing: Hashable, Codable, Sendable {
    package var symbol: Symbol
    package var name: String
    @Nullable package var exchange: String?
    @Nullable package var currency: Currency?
    @Nullable package var type: AssetType?

    package init(
        symbol: Symbol, name: String, exchange: String? = nil, currency: Currency? = nil,
        type: AssetType? = nil
    ) {
        self.symbol = symbol
        self.name = name
        self.exchange = exchange
        self.currency = currency
        self.type = type
    }
}

package enum AssetType: String, CaseIterable, Codable, Sendable {
    case stock, etf, fund, index, crypto, currency
}

package struct SearchQuery: Hashable, Sendable {
    package static let maximumResults = 25

    package var text: String
    package var type: AssetType?
    package var exchange: String?

    package init(_ text: String, type: AssetType? = nil, exchange: String? = nil) {
        self.text = text.trimmingCharacters(in: .whitespacesAndNewlines)
        self.type = type
        self.exchange = exchange
    }

    /// Whether `listing` passes the type and exchange filters.
    package func admits(_ listing: Listing) -> Bool {
        (type == nil || type == listing.type)
            && (exchange == nil || exchange?.lowercased() == listing.exchange?.lowercased())
    }

    /// Those of `listings` that match, best first; equally good matches keep their order.
    package func matches(in listings: some Sequence<Listing>) -> [Listing] {
        guard !text.isEmpty else { return [] }
        let ticker = Symbol(text)?.description
        let words = text.lowercased()
        func rank(_ listing: Listing) -> Int? {
            let (symbol, name) = (listing.symbol.description, listing.name.lowercased())
            if symbol == ticker { return 0 }
            if let ticker, symbol.hasPrefix(ticker) { return 1 }
            if name.hasPrefix(words) { return 2 }
            if name.contains(" " + words) { return 3 }
            return words.count > 2 && name.contains(words) ? 4 : nil
        }
        return listings.filter(admits)
            .compactMap { listing in rank(listing).map { (rank: $0, listing: listing) } }
            .sorted { $0.rank < $1.rank }
            .prefix(Self.maximumResults).map(\.listing)
    }
}
