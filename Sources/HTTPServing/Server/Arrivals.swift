import Foundation
import Synchronization

/// The connections whose next request has yet to arrive in full.
///
/// libmicrohttpd times out only silence, which a client could put off for ever with a byte now and
/// then. Here each request has a deadline too, and all bodies together have a limit.
final class Arrivals: Sendable {
    /// A body earns a second more for each so many bytes.
    private static let slowestUpload = 8 << 10

    private struct Arrival {
        let socket: Int32
        let since: ContinuousClock.Instant
        var bytes = 0
    }

    private struct State {
        var arrivals: [Int: Arrival] = [:]
        var bytes = 0
    }

    private let patience: Duration
    private let byteLimit: Int
    private let state = Mutex(State())

    init(patience: Duration, byteLimit: Int) {
        self.patience = patience
        self.byteLimit = byteLimit
    }

    func expectRequest(on connection: Connection) {
        replace(connection, with: Arrival(socket: connection.socket, since: .now))
    }

    /// Must be called before the connection's socket is closed.
    func stopExpecting(on connection: Connection) { replace(connection, with: nil) }

    /// Counts part of a body. Returns false if there is no room for it; a small body always fits.
    func admit(_ count: Int, on connection: Connection) -> Bool {
        state.withLock { state in
            guard let held = state.arrivals[connection.id]?.bytes else { return true }
            guard held + count <= Route.defaultBodyLimit || state.bytes + count <= byteLimit else {
                return false
            }
            state.arrivals[connection.id]?.bytes += count
            state.bytes += count
            return true
        }
    }

    func disconnectOverdue() {
        let now = ContinuousClock.now
        state.withLock { state in
            for arrival in state.arrivals.values
            where now - arrival.since > patience + .seconds(arrival.bytes / Self.slowestUpload) {
                shutdown(arrival.socket, Int32(SHUT_RDWR))
            }
        }
    }

    private func replace(_ connection: Connection, with arrival: Arrival?) {
        state.withLock { state in
            state.bytes -= state.arrivals[connection.id]?.bytes ?? 0
            state.arrivals[connection.id] = arrival
        }
    }
}
