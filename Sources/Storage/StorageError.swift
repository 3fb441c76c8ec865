package enum StorageError: Error, Hashable, Sendable, CustomStringConvertible {
    /// It may pass: a full disk, a lock held too long, a lost connection.
    case unavailable(String)
    case damaged(String)
    case newerSchema(found: Int, known: Int)
    case cannotBackUp(String)
    case repeatedOrder

    package init(_ error: any Error) {
        self = error as? StorageError ?? .unavailable(String(describing: error))
    }

    package var description: String {
        switch self {
        case .unavailable(let cause): "The database cannot be used just now: \(cause)"
        case .damaged(let cause): "The database is damaged: \(cause). Restore it from a backup"
        case .newerSchema(let found, let known):
            "The database was written by a newer Paperfolio (schema \(found); this one knows"
                + " \(known)), so it was left untouched. Upgrade Paperfolio to open it"
        case .cannotBackUp(let cause): "No backup was made: \(cause)"
        case .repeatedOrder: "An earlier order has that clientOrderId"
        }
    }
}
