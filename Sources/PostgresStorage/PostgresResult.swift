import CPostgres
import Storage

/// The server's answer to one statement.
final class PostgresResult {
    private let handle: OpaquePointer

    init(_ handle: OpaquePointer) { self.handle = handle }

    deinit { PQclear(handle) }

    var rows: [Row] {
        let types = (0..<PQnfields(handle)).map { PQftype(handle, $0) }
        return (0..<PQntuples(handle)).map { row in
            Row(
                zip(Int32(0)..., types).map { column, type in
                    PQgetisnull(handle, row, column) == 1
                        ? .null : PostgresValue.read(PQgetvalue(handle, row, column), as: type)
                })
        }
    }

    var changedRows: Int { Int(String(cString: PQcmdTuples(handle))) ?? 0 }

    /// The SQLSTATE and the error, which leaves out the server's detail since that quotes rows.
    var failure: (state: String, error: StorageError)? {
        guard ![PGRES_COMMAND_OK, PGRES_TUPLES_OK].contains(PQresultStatus(handle)) else {
            return nil
        }
        let state = field("C") ?? ""
        let message = field("M") ?? "PostgreSQL's answer cannot be read"
        let isCorruption = state == "XX001" || state == "XX002"
        return (state, isCorruption ? .damaged(message) : .unavailable(message))
    }

    /// By the protocol's one-letter code.
    private func field(_ code: Unicode.Scalar) -> String? {
        PQresultErrorField(handle, Int32(code.value)).map { String(cString: $0) }
    }
}
