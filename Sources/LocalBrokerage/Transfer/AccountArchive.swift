import Brokerage
import Foundation
import Imports
import MarketData
import Storage
import Trading

/// A whole account as one JSON document. Every later release must be able to read it.
struct AccountArchive: Codable {
    private struct Heading: Decodable {
        let format: String
        let version: Int
    }

    private static let marker = "paperfolio-account"
    private static let currentVersion = 1
    private static let mostSymbols = 2 * Limits.positions
    private static let mostSplits = 200

    private var format = marker
    private var version = currentVersion
    var account: AccountDetails
    let ledger: [Entry]

    init(account: AccountDetails, ledger: [Entry]) {
        self.account = account
        self.ledger = ledger
    }

    /// Nil for a file that does not claim to be an archive.
    init?(data: Data) throws(BrokerError) {
        let file: JSONFile?
        do { file = try JSONFile(data: data, mentioning: Self.marker) } catch {
            throw BrokerError(error)
        }
        guard let data = file?.data else { return nil }
        let heading = try? JSONDecoder().decode(Heading.self, from: data)
        guard heading?.version ?? 0 <= Self.currentVersion else {
            throw BrokerError(.unreadableFile, "This account was exported by a newer Paperfolio")
        }
        do { self = try JSONDecoder().decode(Self.self, from: data) } catch {
            throw Self.edited(at: (error as? DecodingError)?.path ?? [])
        }
        guard format == Self.marker, isWithinLimits else { throw Self.edited(at: []) }
    }

    private static func edited(at path: [any CodingKey]) -> BrokerError {
        let place = path.map { $0.intValue?.description ?? $0.stringValue }.joined(separator: ".")
        let change = place.isEmpty ? "cut short or edited" : "edited at \(place)"
        return BrokerError(
            .unreadableFile, "This exported account has been \(change). Export it again")
    }

    /// Whether its lists and texts are of sizes that Paperfolio could have written.
    private var isWithinLimits: Bool {
        let statement = account.statement
        let names = [statement?.listings.map(\.name), statement?.quotes.map(\.name)]
            .compactMap(\.self)
        let keys = ledger.compactMap { $0.order?.clientOrderId }
        return !ledger.isEmpty && account.positionOrder.count <= ledger.count
            && names.allSatisfy { $0.count <= Limits.positions + Limits.favorites }
            && names.joined().allSatisfy {
                $0.unicodeScalars.count <= ImportLimits.maximumNameLength
            }
            && keys.allSatisfy { $0.isLabel(ofAtMost: Limits.clientOrderId) }
    }

    func data() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(self)
    }

    /// Replays the ledger under the same checks as when it was written. An entry takes longer the
    /// more is held, so it stops once the books have more holdings than can be imported.
    func journal() throws(BrokerError) -> Journal {
        try checkSize()
        var journal = Journal()
        do {
            for entry in ledger where journal.books.holdings.count <= Limits.positions {
                try journal.record(entry)
            }
        } catch {
            throw BrokerError(
                .unreadableFile,
                "Entry \(journal.entries.count + 1) of the exported ledger is refused: \(error)")
        }
        return journal
    }

    /// Comes before the replay, whose cost grows with the square of what is counted here.
    private func checkSize() throws(BrokerError) {
        var splits: [Symbol: Int] = [:]
        for entry in ledger {
            if case .split(let symbol, _, _, _) = entry.event { splits[symbol, default: 0] += 1 }
        }
        guard Set(ledger.compactMap(\.symbol)).count <= Self.mostSymbols,
            splits.values.allSatisfy({ $0 <= Self.mostSplits })
        else {
            throw BrokerError(
                .tooLarge,
                "An exported ledger can name \(Self.mostSymbols) symbols, and split each"
                    + " \(Self.mostSplits) times, at most")
        }
    }
}

extension DecodingError {
    fileprivate var path: [any CodingKey] {
        switch self {
        case .keyNotFound(let key, let context): context.codingPath + [key]
        case .dataCorrupted(let context), .typeMismatch(_, let context),
            .valueNotFound(_, let context):
            context.codingPath
        @unknown default: []
        }
    }
}
