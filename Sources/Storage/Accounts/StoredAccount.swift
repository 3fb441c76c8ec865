import MarketData
import Trading

/// Whose an account is.
package struct UserID: Hashable, Sendable, CustomStringConvertible {
    /// The one user of a server with no sign-in, who becomes its owner if sign-in is turned on.
    package static let owner = UserID("owner")

    package let description: String

    package init(_ text: String) { description = text }
}

/// An account as of one revision.
package struct StoredAccount: Sendable {
    package let id: AccountID
    package let owner: UserID
    package internal(set) var details: AccountDetails
    package internal(set) var books: Books
    /// Rises with every change, to the details or to the ledger.
    package internal(set) var revision: Int
    /// The version of the books in the stored snapshot, as far as this process knows.
    var snapshotVersion: Int
}

/// What an account has besides its ledger. It is stored as JSON, so any new field must be optional.
package struct AccountDetails: Hashable, Codable, Sendable {
    /// Where a history account's prices come from. Two sources never agree exactly, so it keeps one.
    package enum HistoryOrigin: String, Codable, Sendable {
        case folder, providers
    }

    package var name: String
    package let market: Market
    package let fills: FillRule
    package var favorites: [Symbol]
    package var positionOrder: [Symbol] = []
    package var historyOrigin: HistoryOrigin?
    package var statement: Statement?

    package init(name: String, market: Market, fills: FillRule = .instant, favorites: [Symbol] = [])
    {
        self.name = name
        self.market = market
        self.fills = fills
        self.favorites = favorites
    }
}

/// The names and prices in an imported holdings file.
package struct Statement: Hashable, Codable, Sendable {
    package var listings: [Listing]
    package var quotes: [Quote]
    package var time: Timestamp
    package var url: WebLink?

    package init(listings: [Listing], quotes: [Quote], time: Timestamp, url: WebLink?) {
        self.listings = listings
        self.quotes = quotes
        self.time = time
        self.url = url
    }
}
