import Dispatch
import Storage

/// A thread and its connection, which is opened when first needed and again after it is lost.
///
/// `connection` is touched only on `queue`.
final class Session: @unchecked Sendable {
    typealias Connect = @Sendable () throws -> PostgresConnection

    private let queue = DispatchQueue(label: "paperfolio.postgres")
    private let connect: Connect
    private var connection: PostgresConnection?

    init(connect: @escaping Connect) { self.connect = connect }

    /// Runs `body` in a transaction, and commits. A write that conflicts with another runs once
    /// more, alone.
    func perform<Value: Sendable>(
        _ access: Access, limit: Duration,
        _ body: @escaping @Sendable (any Connection) throws -> Value
    ) async -> Result<Value, StorageError> {
        await withCheckedContinuation { continuation in
            queue.async { [self] in
                let result = Result {
                    do {
                        return try attempt(access, limit: limit, body)
                    } catch  where access == .write && connection?.hasConflicted == true {
                        return try attempt(.writeAlone, limit: limit, body)
                    }
                }
                continuation.resume(returning: result.mapError(StorageError.init))
            }
        }
    }

    private func attempt<Value>(
        _ access: Access, limit: Duration, _ body: (any Connection) throws -> Value
    ) throws -> Value {
        defer {
            connection?.rollBack()
            if connection?.isReady == false { connection = nil }
        }
        let connection = try begin(access, limit: limit)
        let value = try body(connection)
        do {
            try connection.commit()
        } catch {
            connection.rollBack()
            guard access != .read, !connection.isReady else { throw error }
            throw StorageError.unavailable(
                "PostgreSQL did not confirm the change, which may or may not have been kept")
        }
        return value
    }

    private func begin(_ access: Access, limit: Duration) throws -> PostgresConnection {
        if let connection {
            do {
                try access.begin(on: connection, limit: limit)
                return connection
            } catch {
                // It may have been closed while idle, as by a restart. Nothing has been done yet.
                connection.rollBack()
                if connection.isReady || connection.hasTimedOut { throw error }
            }
        }
        let fresh = try connect()
        connection = fresh
        try access.begin(on: fresh, limit: limit)
        return fresh
    }
}
