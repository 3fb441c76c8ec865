import HTTPServing

/// Cookies ignore ports, so on localhost a bare `account` or `sort` could be another program's.
private let prefix = "paperfolio-"

extension Request {
    func remembered(_ name: String) -> String? { cookies[prefix + name] }
}

extension Response {
    /// Has the browser keep a value. A lifetime of zero removes it.
    mutating func remember(
        _ name: String, as value: String, for lifetime: Duration, answering request: Request
    ) {
        setCookie(prefix + name, to: value, lifetime: lifetime, isSecure: request.isSecure)
    }
}
