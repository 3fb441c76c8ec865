/// An error as it crosses the network: RFC 9457's `application/problem+json`.
package struct Problem: Hashable, Codable, Sendable {
    package static let mediaType = "application/problem+json"

    /// The name of the status.
    package let title: String
    package let status: Int
    /// A ``BrokerError/Code``, or one that concerns HTTP alone, such as `foreign_host`.
    package let code: String
    package let detail: String

    package init(title: String, status: Int, code: String, detail: String) {
        self.title = title
        self.status = status
        self.code = code
        self.detail = detail
    }
}

extension BrokerError {
    /// A code that this version does not know is replaced by the first with the same status.
    package init(_ problem: Problem) {
        let code =
            Code(rawValue: problem.code) ?? Code.allCases.first { $0.status == problem.status }
        self.init(code ?? .unreachable, problem.detail)
    }
}

extension BrokerError.Code {
    /// The HTTP status that goes with it.
    package var status: Int {
        switch self {
        case .unreadable: 400
        case .unauthorized: 401
        case .forbidden: 403
        case .notFound, .unknownAccount, .unknownOrder, .unknownSymbol: 404
        case .conflict: 409
        case .tooLarge: 413
        case .invalidRequest, .invalidAmount, .insufficientCash, .insufficientShares,
            .foreignCurrency, .stalePrice, .unreadableFile:
            422
        case .tooManyRequests: 429
        case .providerUnavailable, .unreachable: 502
        case .storageUnavailable: 503
        }
    }
}
