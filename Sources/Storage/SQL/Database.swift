import Foundation

/// Somewhere to run SQL. Stores are written once, in what SQLite and PostgreSQL have in common.
///
/// Each closure runs on a thread of the database's own, since it blocks.
package protocol Database: Sendable {
    /// Runs `body` against one consistent view of the data.
    func read<Value: Sendable>(
        _ body: @escaping @Sendable (any Connection) throws -> Value
    ) async throws(StorageError) -> Value

    /// Runs `body` in a transaction, and returns once that is durable. If it throws, nothing is kept.
    ///
    /// The outcome is as if writers took turns, even those of other processes. To that end `body`
    /// may run a second time, so it must change nothing but the database. Nor may it go on after a
    /// statement fails.
    func write<Value: Sendable>(
        _ body: @escaping @Sendable (any Connection) throws -> Value
    ) async throws(StorageError) -> Value
}

/// A database that an operator can look after.
package protocol ManagedDatabase: Database {
    /// Writes a consistent copy, as a SQLite file, while others go on using the database. `file`
    /// must not exist, and appears only once it is whole.
    func backUp(to file: URL) async throws(StorageError)

    /// Checks the database's own structure, which a replay of the ledgers may not touch.
    func checkIntegrity() async throws(StorageError)
}

package protocol Connection {
    func rows(_ sql: SQL) throws(StorageError) -> [Row]

    /// - Returns: How many rows it changed.
    @discardableResult
    func run(_ sql: SQL) throws(StorageError) -> Int
}
