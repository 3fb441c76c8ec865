import Brokerage
import Foundation
import HTTPServing
import MarketData
import Synchronization

/// Encodes a quote once each time that it changes, however many clients read it.
final class QuoteEncoder: Sendable {
    private struct Encoded {
        let quote: Quote
        let json: Data
        let event: ServerSentEvent
    }

    /// A symbol has a quote in each market, and in the history market one for each date.
    private static let versionsPerSymbol = 4
    private static let symbolLimit = 2_000

    private let recent = Mutex<[Symbol: [Encoded]]>([:])

    /// The same bytes as encoding the list would give.
    func json(of list: QuoteList) throws -> Data {
        var json = Array(#"{"failures":"#.utf8)
        json += list.failures.isEmpty ? Data("[]".utf8) : try WireJSON.encode(list.failures)
        json += #","quotes":["#.utf8
        for (index, quote) in list.quotes.enumerated() {
            if index > 0 { json += ",".utf8 }
            json += try encoded(quote).json
        }
        json += "]}".utf8
        return Data(json)
    }

    func event(for quote: Quote) throws -> ServerSentEvent { try encoded(quote).event }

    private func encoded(_ quote: Quote) throws -> Encoded {
        if let known = recent.withLock({ $0[quote.symbol]?.last { $0.quote == quote } }) {
            return known
        }
        let (name, json) = try BrokerEvent.quote(quote).encoded()
        let fresh = Encoded(
            quote: quote, json: json, event: ServerSentEvent(name: name, data: json))
        recent.withLock { recent in
            if recent.count > Self.symbolLimit { recent.removeAll() }
            let kept = recent[quote.symbol, default: []].suffix(Self.versionsPerSymbol - 1)
            recent[quote.symbol] = kept + [fresh]
        }
        return fresh
    }
}
