import Foundation
import HTTPServing

/// What the server asks an open page to do. `scripts/update.js` carries it out.
struct Update: Encodable {
    /// Elements, each of which takes the place of the one with its ID.
    private(set) var patches: [String]
    var toasts: [String]
    /// Where to go instead.
    var location: String?
    /// Whether the page is to open its stream anew, as it must after a change of preferences.
    var refreshes = false

    init(patches: [HTML] = [], toasts: [String] = [], location: String? = nil) {
        self.patches = patches.map(\.source)
        self.toasts = toasts
        self.location = location
    }

    var isEmpty: Bool { patches.isEmpty && toasts.isEmpty && location == nil }

    func json() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        return try encoder.encode(self)
    }
}

extension Response {
    static func update(_ update: Update) throws -> Response { .json(try update.json()) }

    /// Part of a page, for ``Lazy`` or a script to put in place.
    static func fragment(status: HTTPStatus = .ok, @HTMLBuilder _ content: () -> HTML) -> Response {
        .html(content().source, status: status)
    }
}
