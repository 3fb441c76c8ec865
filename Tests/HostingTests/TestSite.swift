import Brokerage
import Foundation
import HTTPServing
import Hosting
import MarketData
import Synchronization
import TestSupport
import Testing

/// A site on a clock of its own, whose router is called without a socket.
struct TestSite {
    let site: Site
    let clock: TestClock
    let log: AsyncStream<String>

    func send(
        _ method: HTTPMethod = .get, _ target: String, token: String? = nil, headers: Headers = [:],
        body: String = "", peer: String = "127.0.0.1"
    ) async -> Response {
        var request = Request(method, target, headers: headers, body: Data(body.utf8), peer: peer)
        request.headers["Authorization"] = token.map { "Bearer \($0)" }
        return await site.router.respond(to: request)
    }

    /// The tokens of the owner and of someone whom they invited.
    func twoUsers() async throws -> (owner: String, guest: String) {
        func join(_ code: String, as name: String) async throws -> String {
            let body = #"{"code": "\#(code)", "name": "\#(name)", "password": "correct horse"}"#
            return try await send(.post, "/api/v1/users", body: body).decoded(Grant.self).token
        }
        let owner = try await join(#require(site.ownerLink).code, as: "Ada")
        let link = await send(.post, "/api/v1/invitations", token: owner, body: "{}")
        return (owner, try await join(link.decoded(InvitationLink.self).code, as: "Bo"))
    }

    func account(of token: String?) async throws -> Account {
        let list = try await send(.get, "/api/v1/accounts", token: token).decoded(AccountList.self)
        return try #require(list.accounts.first)
    }
}

func withSite(
    signIn: Bool = true, in shared: TemporaryFolder? = nil,
    configure: (inout SiteSettings) -> Void = { _ in }, test: (TestSite) async throws -> Void
) async throws {
    let folder = try shared ?? TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let clock = TestClock(Timestamp(milliseconds: 1_700_000_000_000))
    let (log, lines) = AsyncStream<String>.makeStream()
    var settings = SiteSettings(database: .folder(folder.url))
    settings.clock = clock
    settings.requiresSignIn = signIn
    settings.signIn.passwordCost = .least
    settings.log = { lines.yield($0) }
    configure(&settings)
    let site = try await Site(settings)
    do {
        try await test(TestSite(site: site, clock: clock, log: log))
    } catch {
        Issue.record(error)
    }
    await site.stop()
}

extension Response {
    func decoded<Value: Decodable>(_ type: Value.Type) throws -> Value {
        try WireJSON.decode(type, from: #require(data))
    }
}
