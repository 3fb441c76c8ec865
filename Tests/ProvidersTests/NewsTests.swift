import Foundation
import HTTPServing
import MarketData
import Providers
import TestSupport
import Testing

@Suite(.enabled(if: ReferenceData.isPresent)) struct NewsTests {
    let stage: Stage

    init() throws { stage = try Stage() }

    /// Tiingo is there because a market needs a provider of prices. It has no news.
    private func news(from provider: String) async throws -> [Article] {
        stage.on("/tiingo/", status: 403, send: #"{"detail": "You do not have permission"}"#)
        let large = [Listing(symbol: "AAPL", name: "Apple Inc.")]
        return try await stage.market("\(provider),tiingo", large: large).news(about: "AAPL")
    }

    @Test(arguments: [
        ("everything-20-articles", 17), ("everything-no-results", 0), ("removed-article", 1),
    ])
    func newsAPIIsSearchedByNameLessRepeatsAndWithdrawals(file: String, count: Int) async throws {
        try stage.on("/everything", replay: "newsapi/\(file).json")
        let articles = try await news(from: "newsapi")
        #expect(articles.count == count && !articles.contains { $0.title == "[Removed]" })
        #expect(articles.map(\.published) == articles.map(\.published).sorted(by: >))
        let request = try #require(stage.requests("/everything").first)
        #expect(
            request.query["q"]?.hasPrefix("\"Apple\" ") == true
                && request.headers["X-Api-Key"] == Stage.key)
    }

    @Test(arguments: [
        ("error-401-invalid-key", 401, "refused the API key"),
        ("error-426-too-far-back", 426, "key's plan"),
        ("error-426-too-far-back", 429, "key's plan"), ("error-429-rate-limited", 429, "quota"),
    ]) func newsAPIRefusals(file: String, status: Int, cause: String) async throws {
        try stage.on("/everything", status: status, replay: "newsapi/\(file).json")
        #expect(await failure { try await news(from: "newsapi") }?.contains(cause) == true)
    }

    @Test(arguments: [
        (
            "yahoo-headline-tsla", 4,
            "Prediction: 1 EV Stock That Will Be Worth More Than Lucid 1 Year From Now",
            "fool.com 2025-07-26T11:30:00Z -"
        ),
        (
            "seekingalpha-aapl", 20, "Wall Street Week Ahead",
            "seekingalpha.com 2026-03-08T11:23:46Z Wall Street Breakfast"
        ),
        (
            "google-news-search", 50,
            "Canada's labor market dips sharply in February, unemployment rate up",
            "Reuters 2026-03-13T12:33:03Z -"
        ),
    ]) func feeds(file: String, count: Int, title: String, byline: String) async throws {
        try stage.on("headline?s=AAPL", replay: "rss/\(file).xml")
        let articles = try await news(from: "rss")
        let article = try #require(articles.first { $0.title == title })
        #expect(articles.count == count)
        #expect("\(article.source) \(article.published) \(article.author ?? "-")" == byline)
    }

    @Test func aFeedThatIsNotUTF8IsReadAsWindows1252() async throws {
        let feed = """
            <?xml version="1.0"?><rss xmlns:m="m"><channel><item><title>Nestlé rises</title><m:cÿÿ/>
            <link>https://example.com/a</link><pubDate>8 Sep 26 10:00 EDT</pubDate></item>
            </channel></rss>
            """
        let body = Data(feed.unicodeScalars.map { UInt8($0.value) })
        stage.on("headline") { _ in .data(body, type: "text/xml") }
        #expect(try await news(from: "rss").map(\.title) == ["Nestlé rises"])
    }

    @Test(arguments: [
        "<rss><channel><item><title>Half", "<html><body>Down</body></html>", "",
        "<!DOCTYPE rss [<!ENTITY a \"b\">]><rss></rss>",
    ]) func aBrokenFeedGivesWayToTheNext(body: String) async throws {
        stage.on("headline", send: body)
        stage.on(
            "/rss/search",
            send: """
                <rss><channel>
                <item><title><![CDATA[<b>Up</b> & away]]></title><link>https://example.com/a</link>
                <enclosure type="image/png" url="javascript:alert(1)"/>
                <pubDate>8 Sep 26 10:00 EDT</pubDate></item>
                <item><title>Trap</title><link>javascript:alert(1)</link>
                <pubDate>Tue, 08 Sep 2026 10:00:00 GMT</pubDate></item>
                </channel></rss>
                """)
        let expected = Article(
            title: "<b>Up</b> & away", source: "example.com", url: "https://example.com/a",
            published: "2026-09-08T14:00:00Z")
        #expect(try await news(from: "rss") == [expected])
    }
}
