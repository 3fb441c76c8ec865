import Foundation

/// Real prices, provider replies and reference answers, which belong to others and so are kept in
/// a folder named `shared` beside the checkout. Tests that read it carry
/// `.enabled(if: ReferenceData.isPresent)`.
package enum ReferenceData {
    private static let root = (0..<4)
        .reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
        .appendingPathComponent("shared").resolvingSymlinksInPath()

    package static var isPresent: Bool {
        FileManager.default.fileExists(atPath: url("oracles").path)
    }

    package static func url(_ path: String) -> URL { root.appendingPathComponent(path) }

    package static func data(_ path: String) throws -> Data { try Data(contentsOf: url(path)) }

    /// The rows of a CSV file without quoting, keyed by its header.
    package static func rows(_ path: String) throws -> [[String: String]] {
        let lines = try data(path).split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
            .map { line in
                line.split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false)
                    .map { String(decoding: $0, as: UTF8.self) }
            }
        return lines.dropFirst().map { Dictionary(uniqueKeysWithValues: zip(lines[0], $0)) }
    }
}
