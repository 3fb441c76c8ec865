import CPostgres
import Foundation
import Storage

/// A value as it crosses the wire: parameters in binary, and results as text.
struct PostgresValue {
    static let textFormat: Int32 = 0
    static let binaryFormat: Int32 = 1

    /// PostgreSQL's numbers for its built-in types.
    private enum Kind: Oid {
        case inferred = 0
        case boolean = 16
        case bytea = 17
        case bigint = 20
        case smallint = 21
        case integer = 23
        case text = 25
        case numeric = 1700
    }

    let type: Oid
    /// Nil for NULL.
    let bytes: [UInt8]?

    init(_ value: SQLValue) {
        let (kind, bytes): (Kind, [UInt8]?) =
            switch value {
            case .null: (.inferred, nil)
            case .integer(let number):
                (.bigint, withUnsafeBytes(of: number.bigEndian) { Array($0) })
            case .text(let text): (.text, Self.escaped(text))
            case .blob(let data): (.bytea, Array(data))
            }
        type = kind.rawValue
        self.bytes = bytes
    }

    static func read(_ cell: UnsafePointer<CChar>, as type: Oid) -> SQLValue {
        switch Kind(rawValue: type) {
        case .boolean:
            return .integer(String(cString: cell) == "t" ? 1 : 0)
        case .bigint, .smallint, .integer, .numeric:
            let digits = String(cString: cell)
            return Int(digits).map(SQLValue.integer) ?? .text(digits)
        case .bytea:
            var count = 0
            let text = UnsafeRawPointer(cell).assumingMemoryBound(to: UInt8.self)
            guard let bytes = PQunescapeBytea(text, &count) else { return .null }
            defer { PQfreemem(bytes) }
            return .blob(Data(bytes: bytes, count: count))
        default:
            return .text(unescaped(cell))
        }
    }

    /// PostgreSQL's text cannot hold a zero byte, and SQLite's can. So 0 is stored as the bytes
    /// 1 1, and 1 as 1 2.
    private static func escaped(_ text: String) -> [UInt8] {
        let bytes = Array(text.utf8)
        guard memchr(bytes, 0, bytes.count) != nil || memchr(bytes, 1, bytes.count) != nil else {
            return bytes
        }
        return bytes.flatMap { $0 > 1 ? [$0] : [1, $0 + 1] }
    }

    private static func unescaped(_ cell: UnsafePointer<CChar>) -> String {
        let text = String(cString: cell)
        guard strchr(cell, 1) != nil else { return text }
        var rest = text.utf8[...]
        var bytes: [UInt8] = []
        while let byte = rest.popFirst() {
            bytes.append(byte == 1 ? (rest.popFirst() ?? 2) - 1 : byte)
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
