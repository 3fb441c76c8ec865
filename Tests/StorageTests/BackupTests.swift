import Foundation
import PostgresStorage
import Storage
import Testing

struct BackupTests {
    @Test(arguments: Backend.all)
    func aBackupHoldsEveryRowAndIsPrivate(on backend: Backend) async throws {
        let (place, restored) = try await (Place(backend), Place(.sqlite))
        let database = try await filled(place)
        try await database.backUp(to: restored.file)

        let files = FileManager.default
        #expect(try files.contentsOfDirectory(atPath: restored.folder.url.path).count == 1)
        let mode = try files.attributesOfItem(atPath: restored.file.path)[.posixPermissions]
        #expect(mode as? Int == 0o600)
        try await expectSameRows(in: database, as: restored.open())
    }

    @Test(arguments: Backend.all)
    func aBackupReplacesNoFileAndSaysWhyItFailed(on backend: Backend) async throws {
        let place = try await Place(backend)
        let database = try await place.open()
        let taken = try place.folder.write("precious", to: "taken")
        await #expect(throws: StorageError.cannotBackUp("\(taken.path) exists already")) {
            try await database.backUp(to: taken)
        }
        #expect(try Data(contentsOf: taken) == Data("precious".utf8))

        let lost = place.folder.url.appendingPathComponent("missing/backup")
        await #expect(throws: StorageError.cannotBackUp("\(lost.path): No such file or directory"))
        {
            try await database.backUp(to: lost)
        }
    }

    @Test(.needsPostgres) func aMoveCopiesEveryTableOnce() async throws {
        let (from, to) = try await (Place(.sqlite), Place(.postgres))
        let (source, target) = try await (filled(from), to.openPostgres())

        #expect(try await target.fill(from: from.file) ?? 0 > 250)
        try await expectSameRows(in: target, as: source)
        #expect(try await target.fill(from: from.file) == nil)
        try await expectSameRows(in: target, as: source)
    }

    @Test(.needsPostgres) func aMoveThatFailsLeavesNothingBehind() async throws {
        let (from, to) = try await (Place(.sqlite), Place(.postgres))
        try await filled(from).run("UPDATE cache SET size = 'not a number'")
        let target = try await to.openPostgres()

        await #expect(throws: StorageError.self) { try await target.fill(from: from.file) }
        #expect(try await target.count("accounts") == 0)
    }

    /// With more entries than are copied at a time.
    private func filled(_ place: Place) async throws -> any ManagedDatabase {
        let database = try await place.open()
        for name in ["First", "Zoë"] { _ = try await AccountStore(database).open(name, buys: 125) }
        await DatabaseMemory(database).remember(Data(0...255), forKey: "bytes")
        _ = try await DatabaseMemory(database).simulationSeed()
        return database
    }

    private func expectSameRows(in database: any Database, as sqlite: any Database) async throws {
        let tables = try await sqlite.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        #expect(tables.count >= 5)
        for table in tables {
            let everything: SQL = "SELECT * FROM \(raw: try table.text(0))"
            #expect(try await Set(database.rows(everything)) == Set(sqlite.rows(everything)))
        }
    }
}
