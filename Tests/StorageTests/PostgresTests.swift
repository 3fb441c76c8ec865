import Foundation
import PostgresStorage
import Storage
import Testing

@Suite(.needsPostgres) struct PostgresTests {
    @Test func aNewerSchemaIsRefusedUntouchedEvenByARunningServer() async throws {
        let place = try await Place(.postgres)
        let running = try await place.open()
        let newer = Schema.version + 1
        try await running.run("UPDATE paperfolio_schema SET version = \(newer)")

        let refusal = StorageError.newerSchema(found: newer, known: Schema.version)
        await #expect(throws: refusal) { try await place.open() }
        await #expect(throws: refusal) { try await AccountStore(running).tryToOpen() }
        await #expect(throws: refusal) { try await running.count("accounts") }
        let outside = try await Place.administrator.value
        let versions = try await outside.rows("SELECT * FROM \(raw: place.name).paperfolio_schema")
        #expect(versions == [Row([.integer(newer)])])
        #expect(try await outside.count("\(place.name).accounts") == 0)
    }

    @Test func connectionsClosedWhileIdleAreReplacedUnnoticed() async throws {
        let place = try await Place(.postgres)
        let store = try await AccountStore(place.open())
        _ = try await store.open()
        #expect(try await store.accounts(of: .owner).count == 1)

        let closed = try await Place.administrator.value.rows(
            """
            SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
            WHERE application_name = \(place.name)
            """)
        #expect(closed.count >= 2)
        _ = try await store.open()
        #expect(try await store.accounts(of: .owner).count == 2)
    }

    @Test func aConnectionLostInAWriteFailsOnlyThatWrite() async throws {
        let database = try await Place(.postgres).open()
        await #expect(throws: StorageError.unavailable("the connection to PostgreSQL was lost")) {
            try await database.write { connection in
                try connection.run("INSERT INTO settings VALUES ('lost', \(Data()))")
                try connection.run("SELECT pg_terminate_backend(pg_backend_pid())")
            }
        }
        try await database.run("INSERT INTO settings VALUES ('kept', \(Data()))")
        #expect(try await database.rows("SELECT name FROM settings") == [Row([.text("kept")])])
    }

    /// With its own limit lifted, PostgreSQL is as good as silent.
    @Test(arguments: ["SELECT 1", "SET LOCAL statement_timeout = 0"])
    func aStatementThatRunsTooLongIsGivenUp(after first: String) async throws {
        var limits = PostgresDatabase.Limits.unhurried
        limits.write = .milliseconds(200)
        let database = try await Place(.postgres).openPostgres(limits: limits)
        await #expect(throws: StorageError.self) {
            try await database.write { connection in
                try connection.run("\(raw: first)")
                try connection.run("SELECT pg_sleep(100)")
            }
        }
        #expect(try await database.count("settings") == 0)
    }

    @Test func aFailureThatTheWriterIgnoredIsNotCalledACommit() async throws {
        let database = try await Place(.postgres).open()
        await #expect(throws: StorageError.self) {
            try await database.write { _ = try? $0.run("SELECT 1 / 0") }
        }
    }

    @Test func aWrongPasswordIsReportedWithoutBeingQuoted() async throws {
        var url = try #require(URLComponents(string: Backend.postgresURL ?? ""))
        url.password = "hunter2"
        let address = try PostgresAddress(#require(url.string))
        let error = await #expect(throws: StorageError.self) { try await PostgresDatabase(address) }
        let message = try #require(error?.description)
        #expect(message.contains("password authentication failed"))
        #expect(!message.contains("hunter2"))
    }
}

struct PostgresAddressTests {
    @Test(arguments: [
        "postgres://ada:hunter2@db.example:5433/books",
        " postgresql://ada:hunter2%40%2F@db.example:5433/books?sslmode=require\n",
        "postgres://db.example:5433/books?user=ada&password=hunter2",
    ])
    func isDescribedWithoutItsPassword(url: String) throws {
        let address = try PostgresAddress(url)
        #expect(address.description == "db.example:5433/books")
        var dumped = ""
        dump(address, to: &dumped)
        #expect(!dumped.contains("hunter2"))
    }

    @Test(arguments: [
        "", "books", "mysql://ada:hunter2@db.example/books", "postgres://[::1/books",
        "postgres://ada:hun@ter2@db.example/books", "postgres://ada:hun/ter2@db.example/books",
        "postgres://ada:hun%ter2@db.example/books", "postgres://ada:hunter2/books",
        "postgres://db.example/books?hunter2=1",
    ])
    func isRefusedIfPartOfAPasswordCouldBeMisread(url: String) {
        #expect(throws: PostgresAddress.Invalid.self) { try PostgresAddress(url) }
    }
}
