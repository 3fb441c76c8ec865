/// A table of routes behind a chain of middleware.
///
///     var router = Router()
///     router.get("/hello/{name}") { .text("Hello, \(try $0.parameter("name"))") }
///     let response = await router.respond(to: Request(.get, "/hello/Ada"))
///
/// A literal segment wins over a parameter, whichever was added first. `HEAD` is answered by the
/// `GET` route. An unknown path, a wrong method and an oversized body are thrown as `HTTPError`
/// from inside the middleware, which can therefore render them like any other error.
package struct Router: Sendable {
    package private(set) var routes: [Route] = []
    private var middleware: [any Middleware] = []

    package init() {}

    package mutating func add(_ route: Route) {
        precondition(
            !routes.contains { $0.method == route.method && $0.pattern == route.pattern },
            "\(route.method) \(route.pattern) is declared twice")
        let place = routes.firstIndex { route.isMoreSpecific(than: $0) }
        routes.insert(route, at: place ?? routes.endIndex)
    }

    package mutating func add(_ routes: [Route]) {
        for route in routes { add(route) }
    }

    package mutating func get(_ pattern: String, handler: @escaping Handler) {
        add(Route(.get, pattern, handler: handler))
    }

    package mutating func post(
        _ pattern: String, bodyLimit: Int = Route.defaultBodyLimit, handler: @escaping Handler
    ) {
        add(Route(.post, pattern, bodyLimit: bodyLimit, handler: handler))
    }

    /// Adds a step inside those added before it.
    package mutating func use(_ step: some Middleware) {
        middleware.append(step)
    }

    /// Answers a request without a socket.
    package func respond(to request: Request) async -> Response {
        var request = request
        var refusal = resolve(&request)
        let size = request.parts.reduce(request.body.count) { $0 + $1.data.count }
        if let limit = request.route?.bodyLimit, size > limit {
            refusal = .bodyTooLarge(limit: limit)
        }
        return await respond(to: request, refusal: refusal)
    }

    /// Gives the request its route and parameters, or returns why it has none.
    func resolve(_ request: inout Request) -> HTTPError? {
        var encoded = request.path
        let path = encoded.withUTF8 {
            $0.split(separator: UInt8(ascii: "/")).map { String(percentEncoded: $0) }
        }
        let method = request.method == .head ? .get : request.method
        for route in routes where route.method == method {
            guard let parameters = route.match(path) else { continue }
            request.route = route
            request.parameters = parameters
            return nil
        }
        var allowed = Set(routes.filter { $0.match(path) != nil }.map(\.method))
        if allowed.contains(.get) { allowed.insert(.head) }
        return allowed.isEmpty
            ? .notFound : .methodNotAllowed(allowed: allowed.sorted { $0.name < $1.name })
    }

    /// Runs the middleware around the request's route, or around `refusal` if there is one.
    func respond(to request: Request, refusal: HTTPError?) async -> Response {
        do {
            return try await respond(to: request, from: 0, refusal: refusal)
        } catch {
            return (error as? HTTPError ?? .unexpected).response
        }
    }

    private func respond(
        to request: Request, from step: Int, refusal: HTTPError?
    ) async throws -> Response {
        if step < middleware.count {
            return try await middleware[step].respond(to: request) {
                try await respond(to: $0, from: step + 1, refusal: refusal)
            }
        }
        guard refusal == nil, let route = request.route else { throw refusal ?? .notFound }
        return try await route.handler(request)
    }
}
