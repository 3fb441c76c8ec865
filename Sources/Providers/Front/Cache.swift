import Foundation
import MarketData

/// The last good answers of one kind, for all users. Whoever wants what is already being fetched
/// joins that flight, and shared memory is looked in before a provider is asked.
actor Cache<Key: Hashable & Sendable & CustomStringConvertible, Value: Codable & Sendable> {
    typealias Outcome = Result<Fetched<Value>, FeedError>
    typealias IsCurrent = @Sendable (Key, Fetched<Value>) -> Bool
    typealias Fetch = @Sendable ([Key]) async -> [Key: Outcome]
    /// Makes of the last answer and the new one what is to be kept.
    typealias Merge = @Sendable (_ old: Fetched<Value>, _ new: Fetched<Value>) -> Fetched<Value>

    struct Answer: Sendable {
        let fetched: Fetched<Value>
        /// A newer one was due, and could not be had in time.
        let isOverdue: Bool
    }

    private struct Slot {
        var fetched: Fetched<Value>?
        var failure: (error: FeedError, time: Timestamp)?
        var used = 0
    }

    /// One reader, waiting for keys to land.
    private struct Waiter {
        let keys: [Key]
        let bell: AsyncStream<Void>.Continuation
    }

    /// How long after a flight began those with an older answer go on waiting for it.
    private static var patience: Duration { .seconds(2) }

    private let name: String
    private let capacity: Int
    private let weigh: @Sendable (Value) -> Int
    private let merge: Merge
    private let memory: any SharedMemory
    private let clock: any WallClock
    private var slots: [Key: Slot] = [:]
    private var flights: [Key: Timestamp] = [:]
    private var waiters: [Int: Waiter] = [:]
    private var uses = 0

    /// - Parameter capacity: The most weight to hold. What was used longest ago goes first.
    init(
        _ name: String, capacity: Int, memory: any SharedMemory, clock: any WallClock,
        weigh: @escaping @Sendable (Value) -> Int = { _ in 1 }, merge: @escaping Merge = { $1 }
    ) {
        self.name = name
        self.capacity = capacity
        self.weigh = weigh
        self.merge = merge
        self.memory = memory
        self.clock = clock
    }

    /// Asks nobody.
    func held(_ key: Key) -> Fetched<Value>? { slots[key]?.fetched }

    func value(
        for key: Key, isCurrent: @escaping @Sendable (Fetched<Value>) -> Bool,
        fetch: @escaping @Sendable () async -> Outcome
    ) async throws(FeedError) -> Fetched<Value> {
        let answers = await answers(
            for: [key], isCurrent: { isCurrent($1) }, fetch: { _ in [key: await fetch()] })
        return try (answers[key] ?? .failure(.stillWaiting)).get().fetched
    }

    /// - Parameters:
    ///   - isPatient: Whether to wait for as long as the providers take, whatever is at hand.
    ///   - companions: Others to fetch early, if there is to be a flight anyway.
    func answers(
        for keys: [Key], isPatient: Bool = false, isCurrent: @escaping IsCurrent,
        companions: @Sendable (_ held: (Key) -> Fetched<Value>?) -> [Key] = { _ in [] },
        fetch: @escaping Fetch
    ) async -> [Key: Result<Answer, FeedError>] {
        let (now, keys) = (clock.now, keys.uniqued())
        uses += 1
        for key in keys { slots[key, default: Slot()].used = uses }
        // One from the future is from a clock that was wrong.
        let isUsable: IsCurrent = { $1.time <= now + .minutes(1) && isCurrent($0, $1) }
        let due = keys.filter { key in held(key).map { !isUsable(key, $0) } ?? true }
        let unasked = due.filter { key in
            let failed = slots[key]?.failure?.time
            return flights[key] == nil
                && failed.map { !($0..<$0 + .seconds(1)).contains(now) } ?? true
        }
        if !unasked.isEmpty {
            let extra = companions(held).filter { flights[$0] == nil && !unasked.contains($0) }
            for key in unasked + extra { flights[key] = now }
            Task { await fly(unasked, with: extra, isCurrent: isUsable, fetch: fetch) }
        }
        await wait(for: due, isPatient: isPatient)

        let late = Set(due.filter { flights[$0] != nil || slots[$0]?.failure != nil })
        defer { if !due.isEmpty { evict() } }
        return Dictionary(
            uniqueKeysWithValues: keys.map { key in
                guard let fetched = held(key) else {
                    return (key, .failure(slots[key]?.failure?.error ?? .stillWaiting))
                }
                return (key, .success(Answer(fetched: fetched, isOverdue: late.contains(key))))
            })
    }

    /// A flight belongs to no reader, so it goes on when they give up and serves the next.
    private func fly(_ keys: [Key], with extra: [Key], isCurrent: IsCurrent, fetch: Fetch) async {
        let stored = await keys.concurrentMap { await self.recall($0) }
        var wanted: [Key] = []
        for (key, stored) in zip(keys, stored) {
            if let stored, held(key).map({ $0.time < stored.time }) ?? true {
                slots[key, default: Slot()].fetched = stored
                if isCurrent(key, stored) {
                    (slots[key, default: Slot()].failure, flights[key]) = (nil, nil)
                    continue
                }
            }
            wanted.append(key)
        }
        ring()
        var news: [(Key, Fetched<Value>)] = []
        for (key, outcome) in wanted.isEmpty ? [:] : await fetch(wanted + extra) {
            switch outcome {
            case .success(let new):
                let kept = held(key).map { merge($0, new) } ?? new
                slots[key] = Slot(fetched: kept, used: uses)
                if kept.isStorable { news.append((key, kept)) }
            case .failure(let error):
                slots[key, default: Slot()].failure = (error, clock.now)
            }
        }
        _ = await news.concurrentMap(width: 16) { await self.store($1, for: $0) }
        for key in wanted + extra { flights[key] = nil }
        ring()
    }

    private func wait(for keys: [Key], isPatient: Bool) async {
        while !Task.isCancelled {
            let pending = keys.filter { flights[$0] != nil }
            guard let began = pending.compactMap({ flights[$0] }).max() else { return }
            let canLeave =
                !isPatient && pending.allSatisfy { held($0) != nil || slots[$0]?.failure != nil }
            let deadline = began + Self.patience
            if canLeave, deadline <= clock.now { return }

            let (rings, bell) = AsyncStream<Void>.makeStream()
            uses += 1
            let id = uses
            waiters[id] = Waiter(keys: keys, bell: bell)
            let alarm = Task { [clock] in
                guard canLeave else { return }
                try await clock.sleep(for: min(deadline - clock.now, Self.patience))
                bell.finish()
            }
            for await _ in rings {}
            alarm.cancel()
            waiters[id] = nil
        }
    }

    private func ring() {
        for waiter in waiters.values { waiter.bell.finish() }
    }

    private func evict() {
        func weight(_ slot: Slot) -> Int { slot.fetched.map { weigh($0.value) } ?? 1 }
        var total = slots.values.reduce(0) { $0 + weight($1) }
        guard total > capacity else { return }
        let awaited = Set(waiters.values.flatMap(\.keys))
        for (key, slot) in slots.sorted(by: { $0.value.used < $1.value.used })
        where total > capacity * 9 / 10 && flights[key] == nil && !awaited.contains(key) {
            total -= weight(slot)
            slots[key] = nil
        }
    }

    private nonisolated func recall(_ key: Key) async -> Fetched<Value>? {
        await memory.value(forKey: "\(name)/\(key)")
            .flatMap { try? JSONDecoder().decode(Fetched<Value>.self, from: $0) }
    }

    private nonisolated func store(_ fetched: Fetched<Value>, for key: Key) async {
        guard let data = try? JSONEncoder().encode(fetched) else { return }
        await memory.remember(data, forKey: "\(name)/\(key)")
    }
}

extension FeedError {
    fileprivate static let stillWaiting = unavailable(reason: "The provider has not answered yet.")
}
