import Foundation
import MarketData
import Synchronization

/// A clock that moves only when told to.
package final class TestClock: WallClock {
    private struct State {
        var now: Timestamp
        var sleepers: [(id: UUID, until: Timestamp, alarm: AsyncStream<Void>.Continuation)] = []
    }

    private let state: Mutex<State>

    package init(_ now: Timestamp) { state = Mutex(State(now: now)) }

    package var now: Timestamp { state.withLock { $0.now } }

    /// Moves the clock, backwards too, and wakes those whose time has come.
    package func set(to time: Timestamp) {
        let due = state.withLock { state in
            state.now = time
            defer { state.sleepers.removeAll { $0.until <= time } }
            return state.sleepers.filter { $0.until <= time }
        }
        for sleeper in due { sleeper.alarm.finish() }
    }

    package func advance(by duration: Duration) { set(to: now + duration) }

    /// Returns once `count` tasks are asleep, so that the next advance is sure to reach them.
    package func waitForSleepers(_ count: Int = 1) async {
        while state.withLock({ $0.sleepers.count }) < count, !Task.isCancelled {
            await Task.yield()
        }
    }

    package func sleep(for duration: Duration) async throws {
        guard duration > .zero else { return try Task.checkCancellation() }
        let id = UUID()
        let (ringing, alarm) = AsyncStream<Void>.makeStream()
        state.withLock { $0.sleepers.append((id, $0.now + duration, alarm)) }
        for await _ in ringing {}
        state.withLock { $0.sleepers.removeAll { $0.id == id } }
        try Task.checkCancellation()
    }
}
