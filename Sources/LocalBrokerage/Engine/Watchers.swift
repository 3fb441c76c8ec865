import Foundation
import Synchronization
import Trading

/// Who has an event stream open on which account.
final class Watchers: Sendable {
    typealias Bell = (rings: AsyncStream<Void>, ringer: AsyncStream<Void>.Continuation)

    private let bells = Mutex<[AccountID: [UUID: AsyncStream<Void>.Continuation]]>([:])

    var accounts: [AccountID] { bells.withLock { Array($0.keys) } }

    /// Rings at once, and then whenever there may be news. Rings that nobody has heard yet merge,
    /// so a slow reader costs no memory. Finish the ringer to stop watching.
    func watch(_ id: AccountID) -> Bell {
        let (rings, bell) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let token = UUID()
        bells.withLock { $0[id, default: [:]][token] = bell }
        bell.onTermination = { [weak self] _ in
            self?.bells.withLock { bells in
                bells[id]?[token] = nil
                if bells[id]?.isEmpty == true { bells[id] = nil }
            }
        }
        bell.yield()
        return (rings, bell)
    }

    func wake(_ id: AccountID) {
        for bell in bells.withLock({ $0[id] ?? [:] }).values { bell.yield() }
    }

    func wakeAll() {
        for bell in bells.withLock({ $0 }).values.flatMap(\.values) { bell.yield() }
    }
}
