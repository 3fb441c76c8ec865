import Brokerage
import MarketData
import Storage
import Synchronization
import Trading

/// Keeps accounts' past net worths for a minute. An open performance chart asks on every tick, and
/// only its last point has moved.
final class RecentPasts: Sendable {
    private struct Copy {
        let past: NetWorthHistory
        let revision: Int
        let made: Timestamp

        /// A provider may yet correct an earlier close.
        func isFresh(at now: Timestamp) -> Bool { made <= now && now - made < .minutes(1) }
    }

    private let clock: any WallClock
    private let copies = Mutex<[AccountID: Copy]>([:])

    init(clock: any WallClock) { self.clock = clock }

    func past(
        of account: StoredAccount, through today: Day,
        make: () async throws(BrokerError) -> NetWorthHistory
    ) async throws(BrokerError) -> NetWorthHistory {
        let now = clock.now
        if let copy = copies.withLock({ $0[account.id] }), copy.revision == account.revision,
            copy.past.days.last == today, copy.isFresh(at: now)
        {
            return copy.past
        }
        let past = try await make()
        // On the first day, what an opening position brought in still moves with its price.
        guard past.days.count > 1 else { return past }
        copies.withLock { copies in
            copies = copies.filter { $0.value.isFresh(at: now) }
            copies[account.id] = Copy(past: past, revision: account.revision, made: now)
        }
        return past
    }
}
