import Foundation
import HTTPServing
import MarketData
import Providers
import TestSupport
import Testing

@Test func scratchCancelRaces() async throws {
    let stage = try Stage()
    stage.on("/r") { _ in .redirect(to: "/ok") }
    stage.on("/ok", send: "x")
    stage.on("/big", send: String(repeating: "x", count: 300_000))
    stage.on("/auth", status: 401, headers: ["WWW-Authenticate": "Basic realm=\"x\""], send: "No")
    let links = ["/r", "/ok", "/big", "/auth"].compactMap { WebLink(stage.url + $0) }
    let out = await (0..<3000).concurrentMap(width: 6) { n in
        let task = Task { try await Downloader().download(links[n % 4], maximumBytes: 1000) }
        try? await Task.sleep(for: .microseconds(Int.random(in: 0...12000)))
        task.cancel()
        return await failure { try await task.value } ?? "ok"
    }
    print(Dictionary(grouping: out) { $0 }.mapValues(\.count))
}
