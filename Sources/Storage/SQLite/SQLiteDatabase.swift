import Foundation
import Synchronization

/// A database in one file, which several processes may share.
package final class SQLiteDatabase: Database {
    package static let fileName = "paperfolio.sqlite"

    private struct Reader {
        let connection: SQLiteConnection
        let queue = DispatchQueue(label: "paperfolio.sqlite.read")
    }

    private let writer: SQLiteWriter
    /// More than one, so that a long read of a ledger holds up no other.
    private let readers: [Reader]
    private let readsUnderWay: Mutex<[Int]>

    /// Opens the database in `folder`, making or migrating it as needed. One that is damaged or
    /// from a newer version is refused, and left as it is.
    package init(folder: URL) throws(StorageError) {
        do {
            try FileManager.default.createDirectory(
                at: folder, withIntermediateDirectories: true,
                attributes: [.posixPermissions: 0o700])
        } catch {
            throw .unavailable("its folder cannot be made (\(error.localizedDescription))")
        }
        let file = folder.appendingPathComponent(Self.fileName)
        let connection = try SQLiteConnection(file: file)
        try Self.prepare(connection)
        writer = SQLiteWriter(connection)
        readers = try (0..<3).map { _ throws(StorageError) in
            Reader(connection: try SQLiteConnection(file: file))
        }
        readsUnderWay = Mutex(readers.map { _ in 0 })
    }

    package func read<Value: Sendable>(
        _ body: @escaping @Sendable (any Connection) throws -> Value
    ) async throws(StorageError) -> Value {
        try await withReader { reader in try reader.transaction("BEGIN") { try body(reader) } }
    }

    package func write<Value: Sendable>(
        _ body: @escaping @Sendable (any Connection) throws -> Value
    ) async throws(StorageError) -> Value {
        try await writer.write(body)
    }

    /// Writes a consistent copy while others go on using the database. `file` must not exist.
    package func backUp(to file: URL) async throws(StorageError) {
        _ = try await withReader { try $0.run("VACUUM INTO \(file.path)") }
    }

    /// Checks the file's own structure, which a replay of the ledgers may not touch.
    package func checkIntegrity() async throws(StorageError) {
        let verdict = try await read { try $0.rows("PRAGMA integrity_check(1)").first?.text(0) }
        guard verdict == "ok" else { throw .damaged(verdict ?? "it cannot be checked") }
    }

    private func withReader<Value: Sendable>(
        _ body: @escaping @Sendable (SQLiteConnection) throws -> Value
    ) async throws(StorageError) -> Value {
        let index = readsUnderWay.withLock { counts in
            let idlest = counts.indices.min { counts[$0] < counts[$1] } ?? 0
            counts[idlest] += 1
            return idlest
        }
        defer { readsUnderWay.withLock { $0[index] -= 1 } }
        let reader = readers[index]
        let result = await withCheckedContinuation { continuation in
            reader.queue.async {
                continuation.resume(returning: Result { try body(reader.connection) })
            }
        }
        return try result.mapError(StorageError.init).get()
    }

    private static func prepare(_ connection: SQLiteConnection) throws(StorageError) {
        func version() throws(StorageError) -> Int {
            try connection.rows("PRAGMA user_version").first?.integer(0) ?? 0
        }
        try Schema.check(version())
        try connection.run("PRAGMA journal_mode = WAL")
        try connection.run("PRAGMA synchronous = FULL")
        try connection.run("PRAGMA foreign_keys = ON")
        guard try version() < Schema.version else { return }
        do {
            try connection.transaction("BEGIN IMMEDIATE") {
                // Read again, since another process may have migrated it in the meantime.
                try Schema.migrate(connection, from: version(), dialect: .sqlite)
                try connection.run("PRAGMA user_version = \(raw: String(Schema.version))")
            }
        } catch {
            throw StorageError(error)
        }
    }
}
