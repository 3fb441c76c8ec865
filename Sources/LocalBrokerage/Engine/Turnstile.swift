import Synchronization

/// Lets one task at a time through for each key, in order of arrival. Unlike an actor, it stays
/// shut while that task is suspended.
final class Turnstile<Key: Hashable & Sendable>: Sendable {
    /// A key is present while a task is inside, with those who wait behind it.
    private let queues = Mutex<[Key: [CheckedContinuation<Void, Never>]]>([:])

    func enter(_ key: Key) async {
        await withCheckedContinuation { continuation in
            queues.withLock { queues in
                if queues[key]?.append(continuation) == nil {
                    queues[key] = []
                    continuation.resume()
                }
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
}
