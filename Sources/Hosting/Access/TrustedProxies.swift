import Foundation
import HTTPServing

/// Takes a named proxy's word for a request's client, scheme and host. Nobody else's counts.
struct TrustedProxies: Middleware {
    let networks: [Network]

    func respond(to request: Request, next: Handler) async throws -> Response {
        guard isTrusted(request.peer) else { return try await next(request) }
        var request = request
        // Each proxy appends its own client, so all before the last stranger could be made up.
        let hops = list("X-Forwarded-For", in: request).map(Self.withoutPort)
        if let client = hops.last(where: { !isTrusted($0) }) ?? hops.first,
            Network.isAddress(client)
        {
            request.peer = client
        }
        if let scheme = list("X-Forwarded-Proto", in: request).first {
            request.isSecure = scheme.lowercased() == "https"
        }
        if let host = list("X-Forwarded-Host", in: request).last { request.headers["Host"] = host }
        return try await next(request)
    }

    private func isTrusted(_ address: String) -> Bool { networks.contains { $0.contains(address) } }

    private func list(_ header: String, in request: Request) -> [String] {
        request.headers.values(of: header).flatMap { $0.split(separator: ",") }
            .map { $0.trimmingCharacters(in: .whitespaces) }
    }

    /// Some load balancers give the client's port too.
    private static func withoutPort(_ hop: String) -> String {
        Network.isAddress(hop) ? hop : hostName(in: hop)
    }
}
