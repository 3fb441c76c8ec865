import MarketData
import Trading

package struct NewAccount: Hashable, Codable, Sendable {
    package static let defaultCash = Money(whole: 20_000)

    package var name: String
    /// Any but `statement`, which is opened by importing a file.
    package var market: Market
    package var cash: Money?
    /// A history account's first day. It opens at the last session on or before it.
    package var start: Day?
    package var fills: FillRule?
    /// The account whose favorites it starts with.
    package var favoritesFrom: AccountID?

    package init(
        name: String, market: Market, cash: Money? = nil, start: Day? = nil, fills: FillRule? = nil,
        favoritesFrom: AccountID? = nil
    ) {
        self.name = name
        self.market = market
        self.cash = cash
        self.start = start
        self.fills = fills
        self.favoritesFrom = favoritesFrom
    }
}

/// What this broker has to offer, and the few settings that its clients need to know.
package struct MarketChoices: Hashable, Codable, Sendable {
    /// A moment in market history that is worth starting from.
    package struct StartingPoint: Hashable, Codable, Sendable {
        package let name: String
        package let date: Day
        package let summary: String

        package init(name: String, date: Day, summary: String) {
            self.name = name
            self.date = date
            self.summary = summary
        }
    }

    package var markets: [Market]
    /// The first and last days on which a history account can start.
    @Nullable package var historyStart: Day?
    @Nullable package var historyEnd: Day?
    /// Only those for which there is data.
    package var startingPoints: [StartingPoint]
    /// Whether this user may have a holdings file fetched from a URL.
    package var canImportFromURL: Bool
    /// What goes with shared news, if the server names one.
    @Nullable package var hashtag: String?

    package init(
        markets: [Market], history: ClosedRange<Day>?, startingPoints: [StartingPoint],
        canImportFromURL: Bool, hashtag: String? = nil
    ) {
        self.markets = markets
        self.startingPoints = startingPoints
        self.canImportFromURL = canImportFromURL
        self.hashtag = hashtag
        historyStart = history?.lowerBound
        historyEnd = history?.upperBound
    }
}

/// Where to move a history account: `to` a day or `by` a step, and not both.
package struct DateMove: Hashable, Codable, Sendable {
    package enum Step: String, CaseIterable, Codable, Sendable {
        case day, week, month
    }

    /// The account stops at the last session on or before it.
    package let to: Day?
    /// Always reaches at least the next session, if there is one.
    package let by: Step?

    package static func to(_ day: Day) -> DateMove { DateMove(to: day, by: nil) }
    package static func by(_ step: Step) -> DateMove { DateMove(to: nil, by: step) }
}
