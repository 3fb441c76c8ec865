import Foundation
import TestSupport
import Testing

/// Captured replies to requests that no adapter makes. docs/providers.md gives the reasons.
private let notCalled: Set = [
    "yahoo/spark-v8-four-symbols.json", "yahoo/error-400-spark-too-many-symbols.json",
    "tiingo/daily-prices-googl-weekly.json", "tiingo/equity-intraday-snapshot-spy-aapl.json",
    "fmp/legacy-v3-quote-aapl.json", "alphavantage/time-series-daily-ibm-csv.txt",
]

@Test(
    .enabled(if: ReferenceData.isPresent),
    arguments: [
        ("yahoo", "Yahoo"), ("tiingo", "Tiingo"), ("fmp", "FMP"), ("alphavantage", "AlphaVantage"),
        ("newsapi", "News"), ("rss", "News"),
    ])
func everyCapturedReplyIsReplayedOrNotCalledFor(folder: String, suite: String) throws {
    let tests = URL(filePath: #filePath).deletingLastPathComponent().appending(
        path: "\(suite)Tests.swift")
    let source = try String(contentsOf: tests, encoding: .utf8)
    let files = try FileManager.default.contentsOfDirectory(
        atPath: ReferenceData.url("providers/\(folder)").path)
    let unreplayed = files.filter {
        !source.contains("\($0)\"") && !source.contains("\"\($0.prefix { $0 != "." })\"")
    }
    #expect(Set(unreplayed.map { "\(folder)/\($0)" }) == notCalled.filter { $0.hasPrefix(folder) })
}
