import Foundation
import Storage

/// Where the accounts are kept.
package enum DatabaseLocation: Sendable {
    /// SQLite, in this folder.
    case folder(URL)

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

    /// Makes or migrates the database as needed.
    package func open() async throws(StorageError) -> any Database {
        switch self {
        case .folder(let folder): try SQLiteDatabase(folder: folder)
        }
    }
}
