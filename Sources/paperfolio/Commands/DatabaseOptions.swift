import Foundation
import Hosting
import PostgresStorage
import Storage

extension Option {
    static let data = Option(
        "data", "DIR", help: "The folder of the SQLite database (default: your user data folder)")
    static let database = Option(
        "database", "URL", help: "A postgres:// database to keep the accounts in instead")

    /// Those of every command that touches the database.
    static let storage = [data, database]
}

extension Call {
    var dataFolder: URL {
        self[.data].map { URL(filePath: $0) }
            ?? DatabaseLocation.defaultFolder(environment: environment)
    }

    var database: DatabaseLocation {
        get throws(UsageError) {
            guard let address = self[.database] else { return .folder(dataFolder) }
            do {
                return .postgres(try PostgresAddress(address))
            } catch {
                // The address is not repeated, since it may hold a password.
                throw UsageError(error.description)
            }
        }
    }

    /// For a command that would only mislead if a mistyped folder gave it a new, empty database.
    func existingDatabase() async throws -> any ManagedDatabase {
        let location = try database
        guard !location.isMissing else {
            throw Failure(
                "There is no database in \(dataFolder.path). Name its folder with --data.")
        }
        return try await location.open()
    }
}
