import Foundation
import Imports
import MarketData

/// One price file of a ``HistoryFolder``, read when first needed.
struct FolderFile: Sendable {
    struct Problem: Error {
        /// Starts with the file's name.
        let sentence: String
    }

    let name: String
    let contents: Deferred<Result<PriceHistory, Problem>>

    init(url: URL) {
        name = url.lastPathComponent
        contents = Deferred {
            // Reading blocks, so it stays off the threads that serve requests.
            await withCheckedContinuation { continuation in
                DispatchQueue.global().async { continuation.resume(returning: Self.read(url)) }
            }
        }
    }

    private static func read(_ url: URL) -> Result<PriceHistory, Problem> {
        func failure(_ reason: String) -> Result<PriceHistory, Problem> {
            .failure(Problem(sentence: "\(url.lastPathComponent): \(reason)"))
        }
        // One byte past the limit is enough for the reader to refuse the file.
        guard let file = try? FileHandle(forReadingFrom: url),
            let data = try? file.read(upToCount: ImportLimits.maximumBytes + 1) ?? Data()
        else { return failure("The file could not be opened.") }
        do {
            return .success(try PriceFile(data: data).history)
        } catch {
            return failure("\(error)")
        }
    }
}
