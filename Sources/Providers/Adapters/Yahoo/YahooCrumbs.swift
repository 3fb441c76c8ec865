import Foundation
import MarketData

/// Calls the routes that want a cookie and a crumb, and gets those when they are first needed.
actor YahooCrumbs {
    private struct Pass: Hashable {
        let cookie: String?
        let crumb: String
    }

    private static let retryWait = Duration.minutes(10)

    private let line: Line
    private var latest: (attempt: Task<Pass?, Never>, began: Timestamp)?

    init(line: Line) { self.line = line }

    /// - Throws: ``Fault/notOffered`` while Yahoo gives out no crumb.
    func get(_ path: String, _ query: Line.Query) async throws(Fault) -> Reply {
        let pass = try await pass()
        let reply = try await get(path, query, with: pass)
        guard reply.status == 401 else { return reply }
        return try await get(path, query, with: self.pass(replacing: pass))
    }

    private func get(_ path: String, _ query: Line.Query, with pass: Pass) async throws(Fault)
        -> Reply
    {
        try await line.get(
            Yahoo.host + path, query.merging(["crumb": pass.crumb]) { $1 },
            headers: Self.headers(cookie: pass.cookie))
    }

    private func pass(replacing refused: Pass? = nil) async throws(Fault) -> Pass {
        let seen = latest
        let held = await seen?.attempt.value
        if let held, held != refused { return held }
        let isDue =
            seen.map { held != nil || !$0.began.isWithin(Self.retryWait, of: line.now) } ?? true
        // Another caller may have begun a new attempt while this one waited for the old.
        if isDue, latest?.attempt == seen?.attempt {
            latest = (Task { [line] in await Self.obtain(on: line) }, line.now)
        }
        guard let pass = await latest?.attempt.value else { throw .notOffered }
        return pass
    }

    private static func obtain(on line: Line) async -> Pass? {
        // A first quote waits for this, and ad blockers often swallow the cookie's host.
        var line = line
        line.downloader.timeLimit = min(line.downloader.timeLimit, .seconds(2))
        guard let greeting = try? await line.get("https://fc.yahoo.com") else { return nil }
        let cookie = greeting.headers["set-cookie"].flatMap(cookies)
        guard
            let reply = try? await line.get(
                Yahoo.host + "/v1/test/getcrumb", headers: headers(cookie: cookie)),
            reply.status == 200, let crumb = reply.opening.tidied(), crumb.count <= 64,
            !crumb.contains(where: " <{".contains)
        else { return nil }
        return Pass(cookie: cookie, crumb: crumb)
    }

    /// Foundation joins several `Set-Cookie` lines with commas, which their dates have too.
    private static func cookies(in header: String) -> String? {
        header.split(separator: ",").compactMap { $0.split(separator: ";").first }
            .filter { $0.contains("=") }.map { $0.trimmingCharacters(in: .whitespaces) }
            .joined(separator: "; ").ifFitForHeader
    }

    private static func headers(cookie: String?) -> [String: String] {
        cookie.map { ["Cookie": $0] } ?? [:]
    }
}
