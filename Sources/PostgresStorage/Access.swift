import Storage

/// How a transaction keeps clear of the others.
///
/// Stores are written as if writers took turns, as SQLite's do. PostgreSQL lets them overlap, and
/// fails one whenever that could change an outcome. That one then runs alone, so it cannot fail
/// that way twice, however many servers want the same row.
enum Access {
    case read
    case write
    case writeAlone
    /// Alone among migrations, before there is any table to lock.
    case migrate

    /// One row, with the schema's version. Every writer locks it: most together, some alone.
    static let versionTable = "paperfolio_schema"
    /// "paperfol" in ASCII.
    private static let migrationLock = 0x7061_7065_7266_6f6c

    func begin(on connection: PostgresConnection, limit: Duration) throws(StorageError) {
        // Asked each time, so that a server left running stops once a newer one has migrated.
        let version = "SELECT version FROM \(Self.versionTable)"
        // LOCK, unlike a query, comes before the snapshot, which so includes what it waited for.
        func write(locking mode: String) -> [String] {
            [
                "SET LOCAL synchronous_commit = on",
                "LOCK TABLE \(Self.versionTable) IN \(mode) MODE", version,
            ]
        }
        let (mode, script) =
            switch self {
            case .read: ("REPEATABLE READ READ ONLY", [version])
            case .write: ("SERIALIZABLE", write(locking: "ROW EXCLUSIVE"))
            case .writeAlone: ("SERIALIZABLE", write(locking: "EXCLUSIVE"))
            case .migrate:
                ("READ COMMITTED", ["SELECT pg_advisory_xact_lock(\(Self.migrationLock))"])
            }
        let rows = try connection.begin(mode, limit: limit, then: script)
        if self != .migrate { try Schema.check(Self.version(in: rows)) }
    }

    static func version(in rows: [Row]) throws(StorageError) -> Int {
        guard let row = rows.first else { throw .damaged("its schema version is missing") }
        return try row.integer(0)
    }
}
