import Synchronization

/// Gathers the streams that have something to send, and wakes them together.
///
/// libmicrohttpd goes through every suspended connection each time that it is woken, so waking
/// thousands one at a time would cost the square of their number. The pause also lets the events of
/// one tick share a packet.
final class Wakeups: Sendable {
    private static let pause = Duration.milliseconds(10)

    private let due = Mutex<[Exchange]>([])

    func add(_ exchange: Exchange) {
        let isFirst = due.withLock { due in
            due.append(exchange)
            return due.count == 1
        }
        guard isFirst else { return }
        // A task waits its turn behind the producers that are ready to run, so a tick is one batch.
        Task {
            try? await Task.sleep(for: Self.pause)
            for exchange in due.withLock({ Swift.exchange(&$0, with: []) }) { exchange.wake() }
        }
    }
}
