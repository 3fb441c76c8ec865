import Foundation

/// The bytes that a producer has written and its client has yet to take.
struct StreamBuffer {
    enum Ending {
        case complete
        case broken
    }

    private let limit: Int
    private let keepAlive: Data?
    private var pending = Data()
    private var lastWrite = ContinuousClock.now
    private(set) var ending: Ending?

    init(limit: Int, keepAlive: Data?) {
        self.limit = limit
        self.keepAlive = keepAlive
    }

    var isEmpty: Bool { pending.isEmpty }

    /// Queues bytes, unless the stream has ended. A client that is already `limit` bytes behind is
    /// given up instead.
    mutating func append(_ data: Data) -> Bool {
        guard ending == nil else { return false }
        guard pending.count < limit else {
            abandon()
            return false
        }
        if pending.isEmpty { pending = data } else { pending.append(data) }
        lastWrite = .now
        return true
    }

    mutating func keepAlive(after silence: Duration) {
        if let keepAlive, lastWrite.duration(to: .now) >= silence { _ = append(keepAlive) }
    }

    mutating func end(_ ending: Ending) {
        self.ending = self.ending ?? ending
    }

    mutating func abandon() {
        pending = Data()
        ending = .broken
    }

    /// Moves as many bytes as fit into `target`, and returns how many.
    mutating func drain(into target: UnsafeMutableRawBufferPointer) -> Int {
        let count = min(target.count, pending.count)
        target.copyBytes(from: pending.prefix(count))
        pending = count == pending.count ? Data() : pending.dropFirst(count)
        return count
    }
}
