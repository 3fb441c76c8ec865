import Foundation

/// The time of day and the means to wait, which tests replace.
package protocol WallClock: Sendable {
    var now: Timestamp { get }

    /// - Throws: `CancellationError`, as soon as the task is cancelled.
    func sleep(for duration: Duration) async throws
}

package struct SystemClock: WallClock {
    package init() {}

    package var now: Timestamp {
        Timestamp(milliseconds: Int(Date().timeIntervalSince1970 * 1000))
    }

    package func sleep(for duration: Duration) async throws {
        try await Task.sleep(for: duration)
    }
}
