import Synchronization

/// A value that is worked out once, when first asked for, however many ask at the same time.
final class Deferred<Value: Sendable>: Sendable {
    private let work: @Sendable () async -> Value
    private let task = Mutex<Task<Value, Never>?>(nil)

    init(_ work: @escaping @Sendable () async -> Value) { self.work = work }

    var value: Value {
        get async {
            let running = task.withLock { [work] task in
                let running = task ?? Task { await work() }
                task = running
                return running
            }
            return await running.value
        }
    }
}
