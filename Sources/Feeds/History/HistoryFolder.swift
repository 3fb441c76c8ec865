import Foundation
import MarketData

/// A folder with one price file for each symbol. Its sessions are the days in those files.
///
/// Making one only lists the folder. Each file is read once, when first needed; calling
/// ``problems()`` in the background at start-up has them all ready before the first request.
package struct HistoryFolder: HistorySource {
    package struct Unusable: Error, CustomStringConvertible {
        package let description: String
    }

    private let files: [Symbol: FolderFile]
    private let misnamed: [String]
    private let survey: Deferred<FolderSurvey>

    /// - Throws: If `url` is not a folder that can be listed, or holds no files of its own.
    package init(url: URL) throws(Unusable) {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: url.path) else {
            throw Unusable(description: "\(url.path) is not a folder that can be read.")
        }
        // The plainest name comes first, so `AAPL.csv` is preferred to `AAPL (1).csv`.
        let candidates = names.sorted { ($0.count, $0) < ($1.count, $1) }
            .map(url.appendingPathComponent).filter(Self.mayHoldPrices)
        guard !candidates.isEmpty else {
            throw Unusable(description: "\(url.path) holds no price files, such as AAPL.csv.")
        }

        var files: [Symbol: FolderFile] = [:]
        var misnamed: [String] = []
        for file in candidates.map(FolderFile.init) {
            guard let symbol = Symbol(fileName: file.name) else {
                misnamed.append("\(file.name): Name the file after its symbol, as in AAPL.csv.")
                continue
            }
            if let first = files[symbol] {
                misnamed.append("\(file.name): Left out, because \(first.name) is also \(symbol).")
            } else {
                files[symbol] = file
            }
        }
        self.files = files
        self.misnamed = misnamed
        survey = Deferred { [files] in await FolderSurvey(of: files) }
    }

    /// A sentence for each file that was left out, starting with its name.
    package func problems() async -> [String] { await (misnamed + survey.value.problems).sorted() }

    /// Equal for folders that hold the same prices, however their files are named or laid out.
    /// It tells copies apart by accident, and is no defence against forgery.
    package func fingerprint() async -> String { await survey.value.fingerprint }

    package var coverage: String { "the stocks in the price folder" }

    package func credit() -> Credit { Credit(name: "Price files") }

    package func sessions(after: Day, through: Day) async -> [Day] {
        let days = await survey.value.sessions
        return Array(days[days.partitioningIndex { $0 > after }...].prefix { $0 <= through })
    }

    package func session(onOrBefore day: Day) async -> Day? {
        let days = await survey.value.sessions
        return days[..<days.partitioningIndex { $0 > day }].last
    }

    package func span() async -> ClosedRange<Day>? {
        let days = await survey.value.sessions
        guard let first = days.first, let last = days.last else { return nil }
        return first...last
    }

    package func history(of symbol: Symbol) async throws(FeedError) -> PriceHistory {
        guard let file = files[symbol] else { throw .unknownSymbol(symbol) }
        return try await file.contents.value.mapError { FeedError.unavailable(reason: $0.sentence) }
            .get()
    }

    package func listing(of symbol: Symbol) -> Listing { Self.listing(of: symbol) }

    package func listings(on day: Day) async -> [Listing] {
        await survey.value.stocks.filter { $0.since <= day }.map(\.listing)
    }

    package func search(_ query: SearchQuery, on day: Day) async -> [Listing] {
        query.matches(in: await listings(on: day))
    }

    static func listing(of symbol: Symbol) -> Listing {
        Catalog.listing(of: symbol) ?? Listing(symbol: symbol, name: symbol.description)
    }

    /// False for folders, hidden files, spreadsheets' lock files and notes about the data.
    private static func mayHoldPrices(_ url: URL) -> Bool {
        let name = url.lastPathComponent.lowercased()
        let ignored = [".", "~$", "readme", "license", "licence", "thumbs.db", "desktop.ini"]
        guard !ignored.contains(where: name.hasPrefix), !name.hasSuffix(".md") else { return false }
        let path = url.resolvingSymlinksInPath().path
        let type = try? FileManager.default.attributesOfItem(atPath: path)[.type]
        // A broken link has no type, and is kept so that it is reported.
        return type == nil || type as? FileAttributeType == .typeRegular
    }
}
