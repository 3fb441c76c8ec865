/// A step around every request, including those that match no route.
package protocol Middleware: Sendable {
    /// Answers the request, usually by way of `next`, which throws whatever the handler throws.
    func respond(to request: Request, next: Handler) async throws -> Response
}
