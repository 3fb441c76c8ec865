import Foundation
import HTTPServing
import MarketData

// Replies in the providers' shapes, for cases that no captured one shows.

extension Stage {
    /// Yahoo's chart for any symbol: one price, traded just now.
    func chart(_ fragment: String = "/chart/", price: String = "40", currency: String = "USD") {
        on(fragment) { [clock] _ in
            .text(
                """
                {"chart": {"result": [{"meta": {"currency": "\(currency)", "regularMarketPrice": \(price),
                "regularMarketTime": \(clock.now.lastTrade.unixSeconds), "chartPreviousClose": 39}}]}}
                """)
        }
    }

    /// Yahoo's daily history: closes at the open of the given days, with `events` as JSON.
    func history(_ closes: KeyValuePairs<Day, Double>, events: String = "{}") {
        on(
            "period1=",
            send: """
                {"chart": {"result": [{"meta": {"currency": "USD", "dataGranularity": "1d",
                "exchangeTimezoneName": "America/New_York"}, "events": \(events),
                "timestamp": \(closes.map(\.key.opening)),
                "indicators": {"quote": [{"close": \(closes.map(\.value))}]}}]}}
                """)
    }

    func grantCrumb(_ crumb: String = "a/b") {
        on("/yahoo/") { request in
            let cookie = "A3=xyz; Expires=Sat, 26 Jul 2031 11:30:00 GMT; Domain=.yahoo.com"
            return Response(
                status: .notFound, headers: request.path == "/yahoo/" ? ["Set-Cookie": cookie] : [:]
            )
        }
        on("getcrumb", send: crumb)
    }

    func yahooBatch() {
        grantCrumb()
        on("/v7/finance/quote") { [clock] request in
            let rows = (request.query["symbols"] ?? "").split(separator: ",").map {
                """
                {"symbol": "\($0)", "currency": "USD", "regularMarketPrice": 40,
                "regularMarketTime": \(clock.now.lastTrade.unixSeconds)}
                """
            }
            return .text(#"{"quoteResponse": {"result": [\#(rows.joined(separator: ","))]}}"#)
        }
    }

    func tiingoBatch(price: String = "41") {
        on("/iex/?") { [clock] request in
            let rows = (request.query["tickers"] ?? "").split(separator: ",").map {
                #"{"ticker": "\#($0)", "tngoLast": \#(price), "timestamp": "\#(clock.now.lastTrade)"}"#
            }
            return .text("[\(rows.joined(separator: ","))]")
        }
    }

    func fmpQuotes() {
        on("/stable/quote") { [clock] request in
            let symbol = request.query["symbol"] ?? ""
            return .text(
                #"[{"symbol": "\#(symbol)", "price": 42, "timestamp": \#(clock.now.unixSeconds)}]"#)
        }
    }
}

extension Day {
    var opening: Int { inNewYork(hour: 9, minute: 30).unixSeconds }
}

extension Timestamp {
    fileprivate var lastTrade: Timestamp {
        min(self, TradingCalendar.nyse.latestSession(at: self).closes)
    }
}
