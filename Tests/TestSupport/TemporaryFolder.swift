import Foundation

/// An empty folder that is removed when the last reference to it goes.
package final class TemporaryFolder: Sendable {
    package let url = FileManager.default.temporaryDirectory
        .appendingPathComponent("paperfolio-test-\(UUID().uuidString)")

    package init() throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    }

    @discardableResult
    package func write(_ text: String, to name: String) throws -> URL {
        let file = url.appendingPathComponent(name)
        try Data(text.utf8).write(to: file)
        return file
    }

    deinit { try? FileManager.default.removeItem(at: url) }
}
