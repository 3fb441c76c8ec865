/// A table's shape, which is all that it takes to copy it between databases of one schema.
struct Table {
    /// Bounds the memory that a copy takes, and the parameters of one statement.
    private static let pageSize = 200

    private let name: String
    private let columns: [String]
    /// Indexes into `columns`.
    private let key: [Int]

    /// Every table of a SQLite database, oldest first, so that each follows those it refers to.
    static func all(in sqlite: SQLiteConnection) throws -> [Table] {
        try sqlite.rows(
            """
            SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'
            ORDER BY rowid
            """
        ).map { table in
            let name = try table.text(0)
            let columns = try sqlite.rows("SELECT name, pk FROM pragma_table_info(\(name))")
            let ranks = try columns.map { try $0.integer(1) }
            return Table(
                name: quoted(name), columns: try columns.map { quoted(try $0.text(0)) },
                key: ranks.indices.filter { ranks[$0] > 0 }.sorted { ranks[$0] < ranks[$1] })
        }
    }

    func isEmpty(on connection: any Connection) throws -> Bool {
        try connection.rows("SELECT 1 FROM \(raw: name) LIMIT 1").isEmpty
    }

    /// - Returns: How many rows there were.
    @discardableResult
    func copy(from source: any Connection, to target: any Connection) throws -> Int {
        guard !key.isEmpty else { throw StorageError.damaged("table \(name) has no primary key") }
        var count = 0
        var last: Row?
        while case let page = try source.rows(page(after: last)), !page.isEmpty {
            count += try target.run(insert(page))
            last = page.last
        }
        return count
    }

    private var columnList: String { columns.joined(separator: ", ") }

    private func page(after last: Row?) -> SQL {
        let keyList = key.map { columns[$0] }.joined(separator: ", ")
        let select = "SELECT \(columnList) FROM \(name)"
        let order = "ORDER BY \(keyList) LIMIT \(Self.pageSize)"
        guard let last else { return "\(raw: select) \(raw: order)" }
        let start = key.map { last.values[$0] }
        return "\(raw: select) WHERE (\(raw: keyList)) > (\(list: start)) \(raw: order)"
    }

    private func insert(_ rows: [Row]) -> SQL {
        var sql: SQL = "INSERT INTO \(raw: name) (\(raw: columnList)) VALUES"
        for (index, row) in rows.enumerated() {
            sql.appendLiteral(index == 0 ? " (" : ", (")
            sql.appendInterpolation(list: row.values)
            sql.appendLiteral(")")
        }
        return sql
    }

    private static func quoted(_ name: String) -> String {
        "\"\(name.replacing("\"", with: "\"\""))\""
    }
}
