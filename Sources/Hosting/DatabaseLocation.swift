import Foundation
import PostgresStorage
import Storage

/// Where the accounts are kept.
package enum DatabaseLocation: Sendable, CustomStringConvertible {
    /// SQLite, in this folder.
    case folder(URL)
    case postgres(PostgresAddress)

    /// The platform's place for a user's application data.
    package static func defaultFolder(environment: [String: String]) -> URL {
        let home = environment["HOME"] ?? NSHomeDirectory()
        #if os(macOS)
            return URL(filePath: "\(home)/Library/Application Support/Paperfolio")
        #else
            let chosen = environment["XDG_DATA_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
            return URL(filePath: "\(chosen ?? "\(home)/.local/share")/paperfolio")
        #endif
    }

    /// It holds no password.
    package var description: String {
        switch self {
        case .folder(let folder): "SQLite in \(folder.path)"
        case .postgres(let address): "PostgreSQL at \(address)"
        }
    }

    /// Whether opening it would make a new SQLite file.
    package var isMissing: Bool {
        guard case .folder(let folder) = self else { return false }
        return !FileManager.default.fileExists(
            atPath: folder.appending(path: SQLiteDatabase.fileName).path)
    }

    /// Makes or migrates the database as needed.
    package func open(log: @escaping @Sendable (String) -> Void = { _ in })
        async throws(StorageError) -> any ManagedDatabase
    {
        switch self {
        case .folder(let folder): try SQLiteDatabase(folder: folder)
        case .postgres(let address): try await PostgresDatabase(address, log: log)
        }
    }
}
