import HTTPServing

/// Refuses a request that is addressed to any name but this machine's own.
///
/// A server without sign-in trusts whoever reaches it. Another site could otherwise point its own
/// name at 127.0.0.1 and have a visitor's browser read the accounts.
struct LoopbackGuard: Middleware {
    func respond(to request: Request, next: Handler) async throws -> Response {
        guard request.headers.values(of: "Host").map(Self.name(in:)).allSatisfy(isLoopback) else {
            throw HTTPError(
                .badRequest, code: "foreign_host",
                detail: "This server answers only to localhost and 127.0.0.1.")
        }
        return try await next(request)
    }

    /// A `Host` header without its port, or the brackets of an IPv6 address.
    private static func name(in host: String) -> String {
        var name = host[...]
        if let colon = name.lastIndex(of: ":"), UInt16(name[colon...].dropFirst()) != nil {
            name = name[..<colon]
        }
        return String(name.first == "[" && name.last == "]" ? name.dropFirst().dropLast() : name)
    }
}

/// Whether a host name or numeric address can only mean the machine that uses it.
package func isLoopback(_ host: String) -> Bool {
    let labels = host.lowercased().split(separator: ".", omittingEmptySubsequences: false)
    if labels.last == "localhost" || host == "::1" { return true }
    return labels.count == 4 && labels[0] == "127" && labels.allSatisfy { UInt8($0) != nil }
}
