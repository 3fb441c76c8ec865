import Brokerage
import Foundation
import HTTPServing
import JSONWriting
import MarketData
import Synchronization

/// Encodes a quote once each time that it changes, however many clients read it.
final class QuoteEncoder: Sendable {
    private final class Encoded: Sendable {
        let quote: Quote
        let json: [UInt8]
        let event: ServerSentEvent

        init(_ quote: Quote) throws {
            let (name, data) = try BrokerEvent.quote(quote).encoded()
            self.quote = quote
            json = Array(data)
            event = ServerSentEvent(name: name, data: data)
        }
    }

    /// A symbol has a quote in each market, and in the history market one for each date.
    private static let versionsPerSymbol = 4
    private static let symbolLimit = 2_000

    private let recent = Mutex<[Symbol: [Encoded]]>([:])

    /// The same bytes as encoding the list would give.
    func json(of list: QuoteList) throws -> Data {
        let quotes = try encoded(list.quotes)
        var json = Array(#"{"quotes":["#.utf8)
        json.reserveCapacity(quotes.reduce(32) { $0 + $1.json.count + 1 })
        for (index, quote) in quotes.enumerated() {
            if index > 0 { json.append(UInt8(ascii: ",")) }
            json += quote.json
        }
        json += #"],"failures":"#.utf8
        json += list.failures.isEmpty ? Array("[]".utf8) : try JSONWriter.bytes(of: list.failures)
        json.append(UInt8(ascii: "}"))
        return Data(json)
    }

    func event(for quote: Quote) throws -> ServerSentEvent { try encoded([quote])[0].event }

    /// Encodes under the lock, or every reader that came with a tick would do the same work.
    private func encoded(_ quotes: [Quote]) throws -> [Encoded] {
        try recent.withLock { recent in
            if recent.count > Self.symbolLimit { recent.removeAll() }
            return try quotes.map { quote in
                let versions = recent[quote.symbol] ?? []
                if let known = versions.last(where: { $0.quote == quote }) { return known }
                let fresh = try Encoded(quote)
                recent[quote.symbol] = versions.suffix(Self.versionsPerSymbol - 1) + [fresh]
                return fresh
            }
        }
    }
}
