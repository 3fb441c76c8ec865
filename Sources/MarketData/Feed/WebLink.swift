import Foundation

/// An absolute http or https address: the only kind from outside that is safe to show or fetch.
package struct WebLink: Hashable, Sendable, TextCodable {
    package static let expectedText = "an http or https address"

    package let url: URL

    package init?(_ text: String) {
        guard text.utf8.count <= 4096,
            let url = URL(string: text.trimmingCharacters(in: .whitespacesAndNewlines)),
            ["http", "https"].contains(url.scheme?.lowercased()), url.host?.isEmpty == false
        else { return nil }
        self.url = url
    }

    package var description: String { url.absoluteString }
}
