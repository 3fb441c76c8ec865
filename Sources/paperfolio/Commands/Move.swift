import Foundation
import Hosting
import PostgresStorage
import Storage

struct Move: Command {
    let name = "move"
    let summary = "Copies the SQLite database in --data into an empty PostgreSQL --database."
    let options = Option.storage

    func run(_ call: Call) async throws {
        guard case .postgres(let address) = try call.database else {
            throw UsageError("move needs --database, the PostgreSQL URL to move to.")
        }
        let file = call.dataFolder.appending(path: SQLiteDatabase.fileName)
        guard !DatabaseLocation.folder(call.dataFolder).isMissing else {
            throw Failure("There is no database to move at \(file.path).")
        }
        // Opening it also brings its schema up to date.
        try await SQLiteDatabase(folder: call.dataFolder).checkIntegrity()

        let target = try await PostgresDatabase(address)
        guard let rows = try await target.fill(from: file) else {
            throw Failure("\(address) is in use already, so nothing was moved. Give an empty one.")
        }
        Console.say(
            """
            Copied \(rows) rows to \(address). Serve with --database from now on.
            \(file.path) is left as it was; later changes to it are not copied.
            """)
    }
}
