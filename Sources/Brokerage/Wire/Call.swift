import Foundation

/// One request to the API, in terms that neither a server's library nor a client's owns.
package struct Call: Hashable, Sendable {
    /// The values of the path's `{parameters}`, not percent-encoded.
    package var path: [String: String]
    /// Not percent-encoded.
    package var query: [String: String]
    package var body: Data

    package init(path: [String: String] = [:], query: [String: String] = [:], body: Data = Data()) {
        self.path = path
        self.query = query
        self.body = body
    }
}
