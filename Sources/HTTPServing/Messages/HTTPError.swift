/// A refusal that concerns HTTP itself rather than the application.
package struct HTTPError: Error, Equatable {
    package var status: HTTPStatus
    /// A stable name for programs, in snake case.
    package var code: String
    /// A sentence fit to show a person.
    package var detail: String
    /// Headers that must go with the refusal, however it is rendered.
    package var headers: Headers

    package init(_ status: HTTPStatus, code: String, detail: String, headers: Headers = [:]) {
        self.status = status
        self.code = code
        self.detail = detail
        self.headers = headers
    }

    package static func badRequest(_ detail: String) -> Self {
        Self(.badRequest, code: "unreadable", detail: detail)
    }

    package static let notFound = Self(
        .notFound, code: "not_found", detail: "There is nothing at this address.")

    package static let unexpected = Self(
        .internalServerError, code: "internal_error",
        detail: "Something went wrong on the server.")

    static let stopping = Self(
        .serviceUnavailable, code: "stopping", detail: "The server is shutting down.")

    static let overloaded = Self(
        .serviceUnavailable, code: "overloaded",
        detail: "The server is taking too many uploads. Try again in a moment.",
        headers: ["Retry-After": "5"])

    static func methodNotAllowed(allowed: [HTTPMethod]) -> Self {
        let names = allowed.map(\.name).joined(separator: ", ")
        return Self(
            .methodNotAllowed, code: "method_not_allowed",
            detail: "This address takes only \(names).", headers: ["Allow": names])
    }

    static func bodyTooLarge(limit: Int) -> Self {
        let size =
            switch limit {
            case (1 << 20)...: "\(limit >> 20) MB"
            case (1 << 10)...: "\(limit >> 10) KB"
            default: "\(limit) bytes"
            }
        return Self(
            .contentTooLarge, code: "too_large", detail: "That is too large. The limit is \(size).")
    }

    /// The refusal as plain text, for when no middleware renders it.
    package var response: Response {
        var response = Response.text(detail, status: status)
        response.headers.add(contentsOf: headers)
        return response
    }
}
