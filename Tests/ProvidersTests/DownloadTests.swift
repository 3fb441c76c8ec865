import Foundation
import HTTPServing
import MarketData
import TestSupport
import Testing

@testable import Providers

@Suite(.timeLimit(.minutes(1))) struct DownloadTests {
    let stage: Stage

    init() throws { stage = try Stage() }

    private func download(_ path: String, by carrier: Downloader.Carrier) async throws -> String {
        let link = try #require(WebLink(stage.url + path))
        var downloader = Downloader(clock: stage.clock)
        downloader.carrier = carrier
        let data = try await downloader.download(link, maximumBytes: 1000)
        return String(decoding: data, as: UTF8.self)
    }

    @Test(arguments: Downloader.Carrier.allCases)
    func redirectsAreFollowed(carrier: Downloader.Carrier) async throws {
        stage.on("/a/old") { _ in .redirect(to: "new?x=1") }
        stage.on("/a/new?x=1", send: "here")
        #expect(try await download("/a/old", by: carrier) == "here")
    }

    @Test(
        arguments: ["/loop", "file:///no-such-holdings.csv", "data:text/plain,hello"],
        Downloader.Carrier.allCases)
    func aRedirectMustLeadToAWebAddress(target: String, carrier: Downloader.Carrier) async throws {
        stage.on("/loop") { _ in .redirect(to: target) }
        await #expect(throws: DownloadError.badRedirect) {
            try await download("/loop", by: carrier)
        }
    }

    @Test func aKeyDoesNotFollowARedirectToAnotherServer() async throws {
        let other = try Stage()
        other.tiingoBatch()
        stage.on("/") { _ in .redirect(to: other.url + "/iex/?tickers=A") }
        #expect(
            try await stage.market("tiingo", ["USER_AGENT": "mine/1"]).quote(for: "A").price == "41"
        )
        #expect(
            other.requests().map { [$0.headers["Authorization"], $0.headers["User-Agent"]] } == [
                [nil, "mine/1"]
            ])
    }

    @Test(arguments: Downloader.Carrier.allCases)
    func aReplyIsDroppedAsSoonAsItIsTooLarge(carrier: Downloader.Carrier) async throws {
        stage.on("/fits", send: String(repeating: "x", count: 1000))
        stage.on("/endless") { _ in
            .stream(type: "text/csv") { writer in
                try writer.write(String(repeating: "x", count: 1001))
                try await TestClock(Stage.midSession).sleep(for: .days(1))
            }
        }
        #expect(try await download("/fits", by: carrier).count == 1000)
        await #expect(throws: DownloadError.tooLarge(limit: 1000)) {
            try await download("/endless", by: carrier)
        }
    }

    @Test(arguments: Downloader.Carrier.allCases)
    func aReplyThatBreaksOffIsNotAReply(carrier: Downloader.Carrier) async throws {
        stage.on("/half") { _ in
            .stream(type: "text/csv") { writer in
                try writer.write("symbol,shares\nAAPL,1")
                throw CancellationError()
            }
        }
        await #expect(throws: DownloadError.self) { try await download("/half", by: carrier) }
    }

    @Test(arguments: Downloader.Carrier.allCases)
    func aSilentServerTimesOut(carrier: Downloader.Carrier) async throws {
        var arrivals = stage.hang(on: "/silent").makeAsyncIterator()
        async let reason = failure { try await download("/silent", by: carrier) }
        await arrivals.next()
        await stage.clock.waitForSleepers()
        stage.clock.advance(by: .seconds(20))
        #expect(await reason == "The server at that address did not answer within 20 seconds")
    }

    @Test(arguments: Downloader.Carrier.allCases)
    func aDemandForAPasswordIsAnErrorAndNotAWait(carrier: Downloader.Carrier) async throws {
        stage.on(
            "/private", status: 401, headers: ["WWW-Authenticate": "Basic realm=\"x\""], send: "No")
        await #expect(throws: DownloadError.status(401)) {
            try await download("/private", by: carrier)
        }
        await #expect(throws: DownloadError.status(404)) {
            try await download("/missing", by: carrier)
        }
    }
}
