import Brokerage
import Identity
import MarketData
import Storage
import TestSupport
import Testing

let password = "correct horse"

/// A registry whose owner is Ada.
struct Fixture {
    let folder: TemporaryFolder
    let database: SQLiteDatabase
    let clock = TestClock(Timestamp(milliseconds: 1_700_000_000_000))
    let registry: Registry

    init(hasOwner: Bool = true) async throws {
        folder = try TemporaryFolder()
        database = try SQLiteDatabase(folder: folder.url)
        registry = Registry(database: database, clock: clock, cost: .least)
        if hasOwner { _ = try await registry.addUser(named: "Ada", password: password) }
    }

    func signIn(
        _ name: String = "Ada", _ password: String = password, from client: String = "192.0.2.1",
        as kind: Credential.Kind = .token
    ) async throws -> String {
        try await registry.entrance(for: client, granting: kind)
            .signIn(SignInRequest(name: name, password: password)).token
    }

    @discardableResult
    func join(_ link: InvitationLink, as name: String, _ password: String = password) async throws
        -> Grant
    {
        try await registry.entrance(for: "192.0.2.1", granting: .token)
            .join(JoinRequest(code: link.code, name: name, password: password))
    }

    func member(_ secret: String) async throws -> Member {
        try #require(await registry.member(holding: secret, client: "192.0.2.1"))
    }

    func accepts(_ secret: String) async throws -> Bool {
        try await registry.member(holding: secret, client: "192.0.2.1") != nil
    }
}

/// The refusal that `body` ends in, or nil if it succeeds.
func refusal(_ body: () async throws -> some Any) async -> BrokerError? {
    do {
        _ = try await body()
        return nil
    } catch {
        if !(error is BrokerError) { Issue.record(error) }
        return error as? BrokerError
    }
}
