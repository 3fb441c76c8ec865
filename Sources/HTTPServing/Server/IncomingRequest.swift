import Foundation

/// A request whose body is still arriving, held to its route's limit.
struct IncomingRequest {
    /// How much of a refused body of undeclared length is read before the connection is cut.
    private static let patience = 64 << 20

    private var request: Request
    private var refusal: HTTPError?
    private var multipart: MultipartReader?
    private var received = 0

    /// Whether the headers alone earn a refusal, so that a body that follows need not be read.
    let skipsBody: Bool

    init(_ request: Request, on connection: Connection, router: Router) {
        self.request = request
        refusal = router.resolve(&self.request)
        let length = request.headers["Content-Length"].map { Int($0) ?? .max } ?? 0
        if let limit = self.request.route?.bodyLimit, length > limit {
            refusal = .bodyTooLarge(limit: limit)
        }
        skipsBody = refusal != nil && length > 0
        if refusal == nil, request.mediaType == "multipart/form-data" {
            multipart = MultipartReader(connection: connection)
        }
    }

    /// Takes the next piece of the body. Returns false if the client should be cut off.
    mutating func receive(_ bytes: UnsafeBufferPointer<CChar>) -> Bool {
        received += bytes.count
        if let limit = request.route?.bodyLimit, received > limit {
            refuse(.bodyTooLarge(limit: limit))
        }
        // libmicrohttpd cannot answer in the middle of an upload.
        guard refusal == nil else { return received < Self.patience }
        if let multipart { multipart.read(bytes) } else { request.body.append(bytes) }
        return true
    }

    /// Drops what has arrived, and what follows.
    mutating func refuse(_ reason: HTTPError) {
        refusal = reason
        request.body = Data()
        multipart = nil
    }

    func finish() -> (request: Request, refusal: HTTPError?) {
        guard let multipart else { return (request, refusal) }
        guard let parts = multipart.finish() else {
            return (request, .badRequest("The form could not be read."))
        }
        var request = request
        request.parts = parts
        return (request, nil)
    }
}
