import Synchronization

/// Lets one task at a time through for each key, in order of arrival. Unlike an actor, it stays
/// shut while that task is suspended.
final class Turnstile<Key: Hashable & Sendable>: Sendable {
    /// A key is present while a task is inside, with those who wait behind it.
    private typealias Queues = [Key: [CheckedContinuation<Void, Never>]]

    private let queues = Mutex<Queues>([:])

    func enter(_ key: Key) async {
        if queues.withLock({ Self.admit(key, to: &$0) }) { return }
        await withCheckedContinuation { continuation in
            queues.withLock { queues in
                guard !Self.admit(key, to: &queues) else { return continuation.resume() }
                queues[key]?.append(continuation)
            }
        }
    }

    func leave(_ key: Key) {
        queues.withLock { queues in
            if queues[key]?.isEmpty == false {
                queues[key]?.removeFirst().resume()
            } else {
                queues[key] = nil
            }
        }
    }

    /// Returns false if another task is inside.
    private static func admit(_ key: Key, to queues: inout Queues) -> Bool {
        guard queues[key] == nil else { return false }
        queues[key] = []
        return true
    }
}
