import Brokerage
import MarketData
import Trading

/// A history account after a move, and what to announce of the days that it passed through.
package struct ReplayOutcome: Sendable {
    /// More at once could not be read before the toast fades.
    private static let mostAnnouncements = 3

    package let account: Account
    /// Dividends and splits, oldest first. The account's stream of events tells of its orders.
    package let announcements: [String]
    /// Those and the orders that ended, as one toast for a screen with no such stream.
    package let summary: String?

    /// ``announcements`` as one toast.
    package var summaryOfHoldings: String? { Self.joined(announcements) }

    /// - Parameter activity: Newest first.
    init(_ account: Account, activity: [Activity], since day: Day) {
        let news = activity.filter { $0.date > day }.reversed()
        self.account = account
        announcements = Self.fewest(news.compactMap(\.announcement))
        summary = Self.joined(Self.fewest(news.compactMap { $0.order?.toast ?? $0.announcement }))
    }

    private static func fewest(_ news: [String]) -> [String] {
        guard news.count > mostAnnouncements else { return news }
        return news.prefix(mostAnnouncements - 1) + ["There is more in Activity"]
    }

    private static func joined(_ news: [String]) -> String? {
        news.isEmpty ? nil : news.joined(separator: ". ")
    }
}

extension AccountService {
    /// Moves `account` on, and finds out what happened to its holdings on the way.
    package func replay(_ move: DateMove, in account: Account) async throws(BrokerError)
        -> ReplayOutcome
    {
        let moved = try await advance(account.id, move)
        // The move has been made, and must not seem to have failed for want of its news.
        let page = try? await activity(in: account.id, ActivityQuery())
        return ReplayOutcome(moved, activity: page?.activity ?? [], since: account.date)
    }
}

extension Activity {
    fileprivate var announcement: String? {
        guard let symbol else { return nil }
        return switch kind {
        case .dividend: amount.map { "\(symbol) paid you a dividend of \($0.text)" }
        case .split: ratio.map { "\(symbol) split \($0.new)-for-\($0.old)" }
        default: nil
        }
    }
}
