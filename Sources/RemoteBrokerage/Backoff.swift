import Brokerage
import MarketData

/// Tries again after faults that may pass, waiting twice as long each time.
struct Backoff {
    /// Long enough in all for a server to restart, or a phone to change networks.
    static let waits: [Duration] = [.milliseconds(500), .seconds(1), .seconds(2), .seconds(4)]

    private let clock: any WallClock
    private var remaining = Self.waits[...]

    init(clock: any WallClock) { self.clock = clock }

    /// Returns when it is time for another try.
    ///
    /// - Throws: `fault` itself if it is a refusal, if the tries have run out, or if the task is
    ///   cancelled.
    mutating func wait(after fault: BrokerError) async throws(BrokerError) {
        guard fault.mayPass, let wait = remaining.popFirst() else { throw fault }
        // Clients that lost a server together should not all return together.
        do { try await clock.sleep(for: wait * .random(in: 0.75...1)) } catch { throw fault }
    }
}

extension BrokerError {
    /// The server has not said no: it could not be asked, or could not reach its database.
    var mayPass: Bool { code == .unreachable || code == .storageUnavailable }
}
