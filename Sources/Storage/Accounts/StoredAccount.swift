import MarketData
import Trading

/// Whose an account is.
package struct UserID: Hashable, Sendable, CustomStringConvertible {
    /// The one user of a server with no sign-in, who becomes its owner if sign-in is turned on.
    package static let owner = UserID("owner")

    package let description: String

    package init(_ text: String) { description = text }
}

/// An account as of one revision. It is a class because every request passes one around.
package final class StoredAccount: Sendable {
    package let id: AccountID
    package let owner: UserID
    package let details: AccountDetails
    package let books: Books
    /// Rises with every change, to the details or to the ledger.
    package let revision: Int
    /// The version of the books in the stored snapshot, as far as this process knows.
    let snapshotVersion: Int

    init(
        id: AccountID, owner: UserID, details: AccountDetails, books: Books = Books(),
        revision: Int = 0, snapshotVersion: Int = 0
    ) {
        self.id = id
        self.owner = owner
        self.details = details
        self.books = books
        self.revision = revision
        self.snapshotVersion = snapshotVersion
    }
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
