import Brokerage
import HTTPServing

/// Answers every error under `/api/` as `application/problem+json`, and lets the rest pass.
package struct ProblemReplies: Middleware {
    package init() {}

    package func respond(to request: Request, next: Handler) async throws -> Response {
        do {
            return try await next(request)
        } catch  where request.isForAPI {
            let refusal = HTTPError(error)
            var response = Response.data(
                try WireJSON.encode(refusal.problem), type: Problem.mediaType,
                status: refusal.status)
            response.headers.add(contentsOf: refusal.headers)
            return response
        }
    }
}

extension HTTPError {
    /// What a client may be told of an error. Of an unforeseen one, that is nothing.
    package init(_ error: any Error) {
        switch error {
        case let error as HTTPError:
            self = error
        case let error as BrokerError:
            self.init(
                HTTPStatus(error.code.status), code: error.code.rawValue, detail: error.detail,
                headers: error.code == .unauthorized ? ["WWW-Authenticate": "Bearer"] : [:])
        default:
            self = .unexpected
        }
    }

    var problem: Problem {
        Problem(title: status.phrase, status: status.code, code: code, detail: detail)
    }
}
