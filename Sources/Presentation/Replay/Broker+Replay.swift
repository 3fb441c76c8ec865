import Brokerage
import MarketData
import Trading

/// A history account after a move, and what to announce of the days that it passed through.
package struct ReplayOutcome: Sendable {
    /// More toasts at once could not be read.
    static let mostAnnouncements = 3

    package let account: Account
    /// Oldest first.
    package let announcements: [String]

    /// Orders are left out, since the account's stream of events tells of those.
    ///
    /// - Parameter activity: Newest first.
    init(_ account: Account, activity: [Activity], since day: Day) {
        self.account = account
        let news = activity.filter { $0.date > day }.reversed().compactMap(\.announcement)
        announcements =
            news.count > Self.mostAnnouncements ? ["Dividends and splits are in Activity"] : news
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
