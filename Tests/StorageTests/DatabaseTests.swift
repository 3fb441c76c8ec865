import Foundation
import Storage
import Testing

struct DatabaseTests {
    @Test(arguments: Backend.all)
    func valuesComeBackAsTheyWent(on backend: Backend) async throws {
        let place = try await Place(backend)
        let database = try await place.open()
        let values: [SQLValue] = [
            .null, .integer(.min), .integer(.max), .text(""), .text("'\\x00 é 📈"),
            .text("a\0b\u{1}\u{2}\u{1}"), .blob(Data()), .blob(Data(0...255)),
            .blob(Data(repeating: 7, count: 3 << 20)),
        ]
        #expect(try await database.rows("SELECT \(list: values)") == [Row(values)])
    }

    @Test(arguments: Backend.all)
    func aWriteThatFailsKeepsNothingAndSpoilsNoOther(on backend: Backend) async throws {
        let place = try await Place(backend)
        let database = try await place.open()
        let wasKept = try await race(10) { number in
            let insert: SQL = "INSERT INTO settings VALUES (\(String(number)), \(Data()))"
            let outcome: Void? = try? await database.write { connection in
                try connection.run(insert)
                if number % 2 == 1 { try connection.run(insert) }
            }
            return outcome != nil
        }
        #expect(wasKept.count { $0 } == 5)
        let names = try await database.rows("SELECT name FROM settings ORDER BY name")
        #expect(try names.map { try $0.text(0) } == ["0", "2", "4", "6", "8"])
    }

    @Test(arguments: Backend.all)
    func writersSeemToTakeTurns(on backend: Backend) async throws {
        let place = try await Place(backend)
        let databases = try await place.openTwice()
        let counts = try await race(24) { number in
            try await databases[number % 2].write { connection in
                let count = try connection.rows("SELECT name FROM settings").count
                try connection.run("INSERT INTO settings VALUES (\(String(number)), \(Data()))")
                return count
            }
        }
        #expect(counts.sorted() == Array(0..<24))
    }

    @Test(arguments: Backend.all)
    func aReadSeesNoWriteThatCameAfterItBegan(on backend: Backend) async throws {
        let place = try await Place(backend)
        let database = try await place.open()
        let counts = try await database.read { connection in
            let before = try connection.rows("SELECT name FROM settings").count
            let written = DispatchSemaphore(value: 0)
            Task {
                defer { written.signal() }
                try await database.run("INSERT INTO settings VALUES ('new', \(Data()))")
            }
            written.wait()
            return [before, try connection.rows("SELECT name FROM settings").count]
        }
        #expect(counts == [0, 0])
        #expect(try await database.count("settings") == 1)
    }

    @Test(arguments: Backend.all)
    func serversThatStartTogetherAgreeOnOneSchemaAndSeed(on backend: Backend) async throws {
        let place = try await Place(backend)
        let seeds = try await race(4) { _ in try await DatabaseMemory(place.open()).simulationSeed()
        }
        #expect(Set(seeds).count == 1)
    }

    @Test(arguments: Backend.all)
    func handlesShareOneBudget(on backend: Backend) async throws {
        let place = try await Place(backend)
        let memories = try await place.openTwice().map { DatabaseMemory($0) }
        let granted = try await race(40) { number in
            await memories[number % 2].update("budget") { stored in
                let spent = stored?.first ?? 0
                return spent < 25 ? (Data([spent + 1]), true) : (Data([spent]), false)
            }
        }
        #expect(granted.count { $0 == true } == 25)
        #expect(granted.count { $0 == false } == 15)
    }

    @Test(arguments: Backend.all)
    func theCacheDropsWhatWasWrittenLongestAgo(on backend: Backend) async throws {
        let place = try await Place(backend)
        let database = try await place.open()
        let memory = DatabaseMemory(database, capacity: 300)
        let value = Data(repeating: 1, count: 100)
        for key in ["a", "b", "c", "a", "d"] { await memory.remember(value, forKey: key) }
        await memory.remember(Data(count: 301), forKey: "too large")

        let names = try await database.rows("SELECT name FROM cache ORDER BY name")
        #expect(try names.map { try $0.text(0) } == ["a", "c", "d"])
        #expect(await memory.value(forKey: "a") == value)
        #expect(await memory.value(forKey: "b") == nil)
    }

    @Test(arguments: Backend.all)
    func theCacheStaysBoundedBetweenHandles(on backend: Backend) async throws {
        let place = try await Place(backend)
        let databases = try await place.openTwice()
        _ = try await race(20) { number in
            await DatabaseMemory(databases[number % 2], capacity: 300)
                .remember(Data(count: 100), forKey: String(number))
        }
        #expect(try await databases[0].count("cache") == 3)
    }
}
