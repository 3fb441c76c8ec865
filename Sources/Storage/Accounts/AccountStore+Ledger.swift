import MarketData
import Trading

extension AccountStore {
    /// The whole ledger as of `account`'s revision.
    package func ledger(of account: StoredAccount) async throws(StorageError) -> [Entry] {
        try await database.read { connection in
            Array(
                try Self.entries(of: account.id, after: 0, on: connection).prefix(
                    account.books.version))
        }
    }

    /// The running balances as of `account`'s revision, oldest first.
    package func balances(of account: StoredAccount) async throws(StorageError) -> [Balance] {
        try await database.read {
            try Self.balances(of: account.id, through: account.books.version, on: $0)
        }
    }

    /// Entries that have a receipt, newest first.
    package func activity(
        of id: AccountID, in sequences: Range<Int>, about symbol: Symbol? = nil, limit: Int
    ) async throws(StorageError) -> [(sequence: Int, entry: Entry)] {
        var query: SQL = """
            SELECT sequence, body FROM entries WHERE account = \(id.description) AND is_activity = 1
            AND sequence >= \(sequences.lowerBound) AND sequence < \(sequences.upperBound)
            """
        if let symbol {
            query.appendLiteral(" AND symbol = ")
            query.appendInterpolation(symbol.description)
        }
        query.appendLiteral(" ORDER BY sequence DESC LIMIT ")
        query.appendInterpolation(limit)
        return try await database.read { [query] connection in
            try connection.rows(query).map { try ($0.integer(0), $0.decode(1)) }
        }
    }

    /// The order as it last stood.
    package func order(_ order: Order.ID, in id: AccountID) async throws(StorageError) -> Order? {
        try await latestOrder(in: id, where: "order_id", is: .integer(order))
    }

    package func order(clientOrderId: String, in id: AccountID) async throws(StorageError) -> Order?
    {
        try await latestOrder(in: id, where: "client_order_id", is: .text(clientOrderId))
    }

    /// Replays every ledger from its first entry and compares the result with its snapshot and
    /// its running balances.
    ///
    /// - Returns: How many accounts there are, and a sentence for each that fails.
    package func verify() async throws(StorageError) -> (accounts: Int, faults: [String]) {
        let ids = try await ids("SELECT id FROM accounts ORDER BY owner, position")
        var faults: [String] = []
        for id in ids {
            do {
                try await database.read { try Self.verify(id, on: $0) }
            } catch {
                guard case .damaged(let cause) = error else { throw error }
                faults.append("Account \(id): \(cause).")
            }
        }
        return (ids.count, faults)
    }

    /// Their ledgers are replayed instead. One that reads but disagrees is kept, for ``verify()``
    /// to report, since the fault may be the ledger's.
    package func dropUnreadableSnapshots() async throws(StorageError) {
        for id in try await ids("SELECT account FROM snapshots") {
            try await database.write { connection in
                let key = id.description
                let rows = try connection.rows("SELECT body FROM snapshots WHERE account = \(key)")
                guard let row = rows.first, (try? row.decode(0) as Books) == nil else { return }
                try connection.run("DELETE FROM snapshots WHERE account = \(key)")
            }
        }
    }

    static func entries(of id: AccountID, after version: Int, on connection: any Connection)
        throws -> [Entry]
    {
        let rows = try connection.rows(
            """
            SELECT sequence, body FROM entries
            WHERE account = \(id.description) AND sequence > \(version) ORDER BY sequence
            """)
        return try zip((version + 1)..., rows).map { expected, row in
            guard try row.integer(0) == expected else {
                throw StorageError.damaged("entry \(expected) of a ledger is missing")
            }
            return try row.decode(1)
        }
    }

    private static func balances(
        of id: AccountID, through version: Int, on connection: any Connection
    )
        throws -> [Balance]
    {
        try connection.rows(
            """
            SELECT balance FROM entries WHERE account = \(id.description) AND sequence <= \(version)
            AND balance IS NOT NULL ORDER BY sequence
            """
        ).map { row in
            guard let balance = Balance(try row.text(0)) else {
                throw StorageError.damaged("a running balance cannot be read")
            }
            return balance
        }
    }

    private static func verify(_ id: AccountID, on connection: any Connection) throws {
        let details: SQL = "SELECT details FROM accounts WHERE id = \(id.description)"
        let _: AccountDetails? = try connection.rows(details).first?.decode(0)
        let entries = try entries(of: id, after: 0, on: connection)
        let snapshot = try snapshot(of: id, on: connection) ?? Books()
        var (books, running) = (Books(), [Balance]())
        var passedSnapshot = snapshot == books
        for entry in entries {
            try books.replay([entry])
            if let balance = Balance(after: entry, in: books) { running.append(balance) }
            if books.version == snapshot.version { passedSnapshot = books == snapshot }
        }
        guard passedSnapshot else {
            throw StorageError.damaged("its snapshot differs from its ledger")
        }
        guard try running == balances(of: id, through: books.version, on: connection) else {
            throw StorageError.damaged("its running balances differ from its ledger")
        }
    }

    private func latestOrder(in id: AccountID, where column: String, is value: SQLValue)
        async throws(StorageError) -> Order?
    {
        let query: SQL = """
            SELECT body FROM entries WHERE account = \(id.description) AND \(raw: column) = \(value)
            ORDER BY sequence DESC LIMIT 1
            """
        let entry: Entry? = try await database.read { try $0.rows(query).first?.decode(0) }
        return entry?.order
    }
}
