import Brokerage
import Foundation
import HTTPServing

/// An endpoint with the code that answers it.
struct APIRoute: Sendable {
    let signature: Signature
    let route: Route

    /// A route that makes its own response.
    static func custom<Reply, each Value>(
        _ endpoint: Endpoint<Reply, repeat each Value>,
        answer: @escaping @Sendable (any Broker, repeat each Value) async throws -> Response
    ) -> Self {
        Self(endpoint.signature) { broker, call in
            let values = try endpoint.values(in: call)
            return try await answer(broker, repeat each values)
        }
    }

    /// A route that replies with JSON and the endpoint's usual status.
    static func json<Reply: Encodable & Sendable, each Value>(
        _ endpoint: Endpoint<Reply, repeat each Value>,
        answer: @escaping @Sendable (any Broker, repeat each Value) async throws -> Reply
    ) -> Self {
        let status = HTTPStatus(endpoint.signature.statuses[0])
        return Self(endpoint.signature) { broker, call in
            let values = try endpoint.values(in: call)
            let reply = try await answer(broker, repeat each values)
            return .json(try WireJSON.encode(reply), status: status)
        }
    }

    private init(
        _ signature: Signature,
        answer: @escaping @Sendable (any Broker, Call) async throws -> Response
    ) {
        let method = HTTPMethod(signature.method.rawValue.uppercased())
        let limit =
            if case .file = signature.body { Limits.importBytes } else { Route.defaultBodyLimit }
        self.signature = signature
        route = Route(method, signature.path, bodyLimit: limit) { request in
            try await answer(request.broker, Call(request))
        }
    }
}

extension Call {
    /// A file sent as a form, as by `curl -F`, counts as the body.
    fileprivate init(_ request: Request) {
        self.init(
            path: Dictionary(request.parameters.pairs) { first, _ in first },
            query: Dictionary(request.query.pairs) { first, _ in first },
            body: request.parts.first { $0.filename != nil }?.data ?? request.body)
    }
}
