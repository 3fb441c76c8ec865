import Foundation

/// A response body that is sent while it is being made.
///
/// The producer starts once the headers are on their way (never, for `HEAD`) and is cancelled when
/// the client goes, falls too far behind, or the server stops. If it returns, the body ends; if it
/// throws, what it wrote is sent and then the connection is cut, so the client knows.
package struct BodyStream: Sendable {
    /// Hands bytes to the client without waiting for it.
    package struct Writer: Sendable {
        let accept: @Sendable (Data) -> Bool

        /// Throws `CancellationError` once nobody is reading.
        package func write(_ data: Data) throws {
            guard accept(data) else { throw CancellationError() }
        }

        package func write(_ text: String) throws { try write(Data(text.utf8)) }
    }

    package typealias Producer = @Sendable (Writer) async throws -> Void

    /// Bytes that mean nothing to the client, sent when the stream has been quiet for a while.
    let keepAlive: Data?
    let produce: Producer

    package init(keepAlive: Data? = nil, produce: @escaping Producer) {
        self.keepAlive = keepAlive
        self.produce = produce
    }

    /// The same stream, cut short when `condition` returns or throws.
    package func ending(when condition: @escaping @Sendable () async throws -> Void) -> Self {
        Self(keepAlive: keepAlive) { writer in
            try await withThrowingTaskGroup(of: Void.self) { group in
                defer { group.cancelAll() }
                group.addTask { try await produce(writer) }
                group.addTask(operation: condition)
                try await group.next()
            }
        }
    }

    /// Runs the producer without a socket.
    package func chunks() -> AsyncThrowingStream<Data, any Error> {
        AsyncThrowingStream { continuation in
            let writer = Writer {
                if case .terminated = continuation.yield($0) { false } else { true }
            }
            let task = Task {
                do {
                    try await produce(writer)
                    continuation.finish()
                } catch {
                    continuation.finish(throwing: error)
                }
            }
            continuation.onTermination = { _ in task.cancel() }
        }
    }
}

extension Response {
    package static func stream(
        type: String, status: HTTPStatus = .ok, produce: @escaping BodyStream.Producer
    ) -> Self {
        Self(
            status: status, headers: ["Content-Type": type],
            body: .stream(BodyStream(produce: produce)))
    }
}
