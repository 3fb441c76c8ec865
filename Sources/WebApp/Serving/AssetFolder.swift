import Foundation

/// Finds the web app's files from where the program is, so that it runs wherever it is installed.
package enum AssetFolder {
    package struct Missing: Error, CustomStringConvertible {
        let places: [URL]

        package var description: String {
            "The web app's files are missing. Looked in "
                + places.map(\.path).joined(separator: " and ")
        }
    }

    /// Beside a program that was just built, and under the prefix of one that was installed.
    private static let places = [
        "Paperfolio_WebApp.resources/Assets", "Paperfolio_WebApp.bundle/Assets",
        "../share/paperfolio/Assets",
    ]

    package static func find(from program: URL? = Bundle.main.executableURL) throws(Missing) -> URL
    {
        let folder = (program ?? URL(filePath: CommandLine.arguments[0]))
            .resolvingSymlinksInPath().deletingLastPathComponent()
        let candidates = places.map { folder.appending(path: $0).standardized }
        let found = candidates.first {
            FileManager.default.fileExists(atPath: $0.appending(path: "scripts/app.js").path)
        }
        guard let found else { throw Missing(places: candidates) }
        return found
    }
}
