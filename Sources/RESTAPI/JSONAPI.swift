import Brokerage
import HTTPServing

/// A route for each thing that a `Broker` can do, and the OpenAPI document that describes them.
///
/// Put ``ProblemReplies`` in front of the routes, and middleware that gives each request its broker.
package struct JSONAPI: Sendable {
    package static let documentPath = API.root + "/openapi.json"

    package let routes: [Route]

    package init(version: String) {
        let quotes = QuoteEncoder()
        let streams = EventStreams(quotes: quotes)
        let all =
            APIRoute.accounts + APIRoute.orders + APIRoute.research(quotes) + APIRoute.files
            + [streams.route]
        let document = Route(.get, Self.documentPath) { _ in
            let document = try OpenAPIDocument(version: version, describing: all.map(\.signature))
            return .json(try WireJSON.encode(document.json))
        }
        routes = all.map(\.route) + [document]
    }
}
