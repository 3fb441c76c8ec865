/// Somewhere to run SQL. Stores are written once, in what SQLite and PostgreSQL have in common.
///
/// Each closure runs on a thread of the database's own, since it blocks.
package protocol Database: Sendable {
    /// Runs `body` against one consistent view of the data.
    func read<Value: Sendable>(
        _ body: @escaping @Sendable (any Connection) throws -> Value
    ) async throws(StorageError) -> Value

    /// Runs `body` in a transaction, and returns once that is durable. If it throws, nothing is kept.
    func write<Value: Sendable>(
        _ body: @escaping @Sendable (any Connection) throws -> Value
    ) async throws(StorageError) -> Value
}

package protocol Connection {
    func rows(_ sql: SQL) throws(StorageError) -> [Row]

    /// - Returns: How many rows it changed.
    @discardableResult
    func run(_ sql: SQL) throws(StorageError) -> Int
}
