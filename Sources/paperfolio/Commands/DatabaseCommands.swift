import Foundation
import Hosting
import Presentation
import Storage

struct Verify: Command {
    let name = "verify"
    let options = Option.storage
    let summary = "Checks the database, and replays every ledger against its snapshot."

    func run(_ call: Call) async throws {
        let accounts = try await verify(call.existingDatabase())
        Console.say("Verified \(accounts.counting("account")).")
    }
}

struct Backup: Command {
    let name = "backup"
    let operands = ["FILE"]
    let options = Option.storage
    let summary = "Copies the database to a new file, safely while the server runs."

    func run(_ call: Call) async throws {
        try await call.existingDatabase().backUp(to: URL(filePath: call.operands[0]))
        Console.say("Backed up to \(call.operands[0]).")
    }
}

struct Restore: Command {
    let name = "restore"
    let operands = ["FILE"]
    let options = [Option.data]
    let summary = "Verifies a backup, and makes it the database of a folder that has none."

    func run(_ call: Call) async throws {
        let (backup, folder, files) = (call.operands[0], call.dataFolder, FileManager.default)
        // The header ends with the schema's version. Without one it would pass for a new database.
        let header = try contents(of: backup, upTo: 64)
        guard header.starts(with: "SQLite format 3".utf8),
            header.dropFirst(60).contains(where: { $0 != 0 })
        else {
            throw Failure("\(backup) is not a Paperfolio backup.")
        }
        // SQLite would apply a log that was left behind to whatever file took the database's name.
        let present = (try? files.contentsOfDirectory(atPath: folder.path)) ?? []
        if let name = present.sorted().first(where: { $0.hasPrefix(SQLiteDatabase.fileName) }) {
            throw Failure(
                "\(folder.path) holds \(name) already. Move that folder aside, or name another with --data."
            )
        }

        let draft = folder.appending(path: "restoring-\(UUID())")
        try files.createDirectory(
            at: draft, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        defer { Self.discard(draft) }
        try Data(contentsOf: URL(filePath: backup), options: .mappedIfSafe)
            .write(to: draft.appending(path: SQLiteDatabase.fileName))
        let copy = try SQLiteDatabase(folder: draft)
        try await AccountStore(copy).dropUnreadableSnapshots()
        let accounts = try await verify(copy)
        try await copy.backUp(to: folder.appending(path: SQLiteDatabase.fileName))
        Console.say("Restored \(accounts.counting("account")) to \(folder.path).")
    }

    /// File by file, since SQLite may be deleting its log on another thread, and removing a whole
    /// folder stops at the first file that has gone.
    private static func discard(_ draft: URL) {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: draft.path)) ?? []
        for name in names { unlink(draft.appending(path: name).path) }
        rmdir(draft.path)
    }
}

/// - Returns: How many accounts there are, if all are sound.
private func verify(_ database: any ManagedDatabase) async throws -> Int {
    try await database.checkIntegrity()
    let (accounts, faults) = try await AccountStore(database).verify()
    faults.forEach(Console.warn)
    guard faults.isEmpty else {
        throw Failure("\(faults.count) of \(accounts.counting("account")) failed.")
    }
    return accounts
}
