import Foundation
import Hosting

extension Option {
    static let data = Option(
        name: "data", placeholder: "DIR",
        help: "The folder of the SQLite database (default: your user data folder)")

    /// Those of every command that touches the database.
    static let storage = [data]
}

extension Call {
    var dataFolder: URL {
        self[.data].map { URL(filePath: $0) }
            ?? DatabaseLocation.defaultFolder(environment: environment)
    }

    var database: DatabaseLocation { .folder(dataFolder) }
}
