import Foundation
import MarketData

/// Counts a provider's calls against its budget, in memory that outlives the process and is shared
/// with other servers. A pause that the provider has asked for is kept there too.
actor Meter {
    private struct Ledger: Codable, Sendable {
        /// Calls made close together. They leave a window with the last of them, so that the count
        /// errs on the provider's side.
        struct Burst: Codable {
            let first: Timestamp
            var last: Timestamp
            /// Narrow, so that no sum of stored counts can overflow.
            var calls: UInt32
        }

        var bursts: [String: [Burst]] = [:]
        var pausedUntil: Timestamp?
        var isOverQuota = false

        /// Counts a call, unless it must wait.
        mutating func spend(from budget: Budget, at now: Timestamp) -> Refusal? {
            // What lies further ahead than it could have been set is from a clock that was wrong.
            if let until = pausedUntil, until > now, until - now <= .days(1) {
                return Refusal(until: until, fault: isOverQuota ? .quotaSpent() : .throttled())
            }
            var waits: [Timestamp] = []
            for (period, limit) in budget.calls {
                let recent = bursts[period.rawValue, default: []]
                    .filter {
                        (now - period.length + .milliseconds(1)...now + .minutes(1)).contains(
                            $0.last)
                    }
                bursts[period.rawValue] = recent
                if let oldest = recent.first, recent.reduce(0, { $0 + Int($1.calls) }) >= limit {
                    waits.append(oldest.last + period.length)
                }
            }
            if let until = waits.max() { return Refusal(until: until, fault: .budgetSpent) }
            for period in budget.calls.keys {
                var recent = bursts[period.rawValue, default: []]
                if let last = recent.last, now - last.first < period.length / 24 {
                    recent[recent.count - 1] = Burst(
                        first: last.first, last: max(now, last.last), calls: last.calls &+ 1)
                } else {
                    recent.append(Burst(first: now, last: now, calls: 1))
                }
                bursts[period.rawValue] = recent
            }
            return nil
        }
    }

    private struct Refusal: Sendable {
        let until: Timestamp
        let fault: Fault
    }

    /// A limit by the second is waited out, this many times at most.
    private static let turns = 10

    private let key: String
    private let budget: Budget
    private let memory: any SharedMemory
    private let clock: any WallClock
    /// The last that was seen, to go on from while the shared one cannot be reached.
    private var ledger = Ledger()
    private var refusal: Refusal?

    init(for entry: ProviderSettings.Entry, memory: any SharedMemory, clock: any WallClock) {
        key = "provider-calls/\(entry.terms.id)"
        budget = entry.budget
        self.memory = memory
        self.clock = clock
    }

    /// Why a call would be refused just now, as far as this process knows.
    var obstacle: Fault? {
        let now = clock.now
        // No wait is much over a day, unless the clock was wrong when it began.
        return refusal.flatMap { now < $0.until && $0.until < now + .hours(25) ? $0.fault : nil }
    }

    func spend() async throws(Fault) {
        for _ in 0..<Self.turns {
            if let obstacle { throw obstacle }
            let now = clock.now
            guard let refusal = await change({ [budget] in $0.spend(from: budget, at: now) }) else {
                return
            }
            if refusal.fault == .budgetSpent, refusal.until - now <= .milliseconds(1500) {
                try? await clock.sleep(for: refusal.until - clock.now)
            } else {
                self.refusal = refusal
            }
        }
        throw .budgetSpent
    }

    func pause(for duration: Duration, isOverQuota: Bool) async {
        let until = clock.now + duration
        refusal = Refusal(until: until, fault: isOverQuota ? .quotaSpent() : .throttled())
        await change { ($0.pausedUntil, $0.isOverQuota) = (until, isOverQuota) }
    }

    private func change<Outcome: Sendable>(_ change: @escaping @Sendable (inout Ledger) -> Outcome)
        async -> Outcome
    {
        let shared = await memory.update(key) { data -> (Data, (Ledger, Outcome)) in
            var ledger =
                data.flatMap { try? JSONDecoder().decode(Ledger.self, from: $0) } ?? Ledger()
            let outcome = change(&ledger)
            return ((try? JSONEncoder().encode(ledger)) ?? Data(), (ledger, outcome))
        }
        guard let shared else { return change(&ledger) }
        ledger = shared.0
        return shared.1
    }
}
