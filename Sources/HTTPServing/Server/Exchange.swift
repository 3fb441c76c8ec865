import CMicroHTTPD
import Foundation
import Synchronization

/// One request and its response, between libmicrohttpd's thread and the task that answers.
///
/// The connection is suspended whenever it waits for the task, and resumed when the task has
/// something for it. Both happen under the lock, so a wake-up cannot be missed.
final class Exchange: Sendable {
    private struct State {
        var isSuspended = false
        var isDueToWake = false
        var isStopping = false
        var isAbandoned = false
        var task: Task<Void, Never>?
        var response: Response?
        var stream: StreamBuffer?
    }

    private let target: String
    private let connection: Connection
    private let service: Service
    private let state = Mutex(State())

    // Only the library's thread touches these.
    private nonisolated(unsafe) var incoming: IncomingRequest?
    private nonisolated(unsafe) var leftBodyUnread = false

    init(target: String, connection: Connection, service: Service) {
        self.target = target
        self.connection = connection
        self.service = service
    }

    static func at(_ pointer: UnsafeMutableRawPointer) -> Exchange {
        Unmanaged<Exchange>.fromOpaque(pointer).takeUnretainedValue()
    }

    // MARK: Called by the library

    /// Called once for the headers, once for each piece of the body, once at its end, and once
    /// more when the connection is resumed with a response.
    func advance(method: UnsafePointer<CChar>, upload: UnsafeBufferPointer<CChar>) -> MHD_Result {
        if let response = state.withLock({ $0.response.take() }) {
            return send(response, isHead: strcmp(method, "HEAD") == 0)
        }
        if incoming == nil {
            let request = Request(
                HTTPMethod(String(cString: method)), target, headers: connection.headers,
                peer: connection.peer, isSecure: service.configuration.tls != nil)
            incoming = IncomingRequest(request, on: connection, router: service.router)
            leftBodyUnread = incoming?.skipsBody == true
            return leftBodyUnread ? dispatch() : .YES
        }
        if upload.isEmpty { return dispatch() }
        if !service.arrivals.admit(upload.count, on: connection) { incoming?.refuse(.overloaded) }
        return incoming?.receive(upload) == true ? .YES : .NO
    }

    /// The response has been sent, or the connection has failed.
    func end() {
        if leftBodyUnread { connection.linger() }
        service.arrivals.expectRequest(on: connection)
        abandon()
    }

    private func dispatch() -> MHD_Result {
        guard let (request, refusal) = incoming.take()?.finish() else { return .NO }
        service.arrivals.stopExpecting(on: connection)
        return state.withLock { state in
            guard !state.isAbandoned else { return .NO }
            connection.suspend()
            state.isSuspended = true
            state.task = Task {
                let response = await service.router.respond(to: request, refusal: refusal)
                update { if !$0.isAbandoned { $0.response = response } }
            }
            return .YES
        }
    }

    private func send(_ response: Response, isHead: Bool) -> MHD_Result {
        switch response.body {
        case .data(let data):
            let body = data.withUnsafeBytes {
                MHD_create_response_from_buffer(
                    $0.count, UnsafeMutableRawPointer(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
            }
            return connection.send(response, body: body)
        case .stream(let stream):
            connection.limitUnsentBytes(to: 16 << 10)
            if !isHead { start(stream) }
            let read: MHD_ContentReaderCallback = { exchange, _, buffer, size in
                guard let exchange else { return mhd_end_with_error }
                return Exchange.at(exchange).read(into: .init(start: buffer, count: size))
            }
            let body = MHD_create_response_from_callback(
                mhd_size_unknown, 256, read, Unmanaged.passUnretained(self).toOpaque(), nil)
            return connection.send(response, body: body)
        }
    }

    private func start(_ stream: BodyStream) {
        let writer = BodyStream.Writer { [self] data in update { $0.stream?.append(data) == true } }
        state.withLock { state in
            guard !state.isStopping, !state.isAbandoned else { return }
            state.stream = StreamBuffer(
                limit: service.configuration.streamBufferLimit, keepAlive: stream.keepAlive)
            state.task = Task {
                do {
                    try await stream.produce(writer)
                    update { $0.stream?.end(.complete) }
                } catch {
                    update { $0.stream?.end(.broken) }
                }
            }
        }
    }

    private func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
        state.withLock { state in
            guard let count = state.stream?.drain(into: buffer) else { return mhd_end_of_stream }
            if count > 0 { return count }
            switch state.stream?.ending {
            case .complete: return mhd_end_of_stream
            case .broken: return mhd_end_with_error
            case nil:
                connection.suspend()
                state.isSuspended = true
                return 0
            }
        }
    }

    // MARK: Called from any thread

    /// Ends a stream whose client has gone, and keeps a quiet one alive.
    func tendStream() {
        update { state in
            guard state.stream != nil, state.isSuspended else { return }
            if connection.peerHasGone {
                state.stream?.abandon()
            } else {
                state.stream?.keepAlive(after: service.configuration.keepAliveInterval)
            }
        }
    }

    /// Lets a stream send what it has gathered.
    func wake() {
        state.withLock { state in
            state.isDueToWake = false
            resume(&state)
        }
    }

    /// Ends a stream cleanly, but lets a handler finish.
    func windDown() {
        update { state in
            state.isStopping = true
            state.stream?.end(.complete)
        }
    }

    /// Cancels the work, and leaves the connection resumed for good.
    func abandon() {
        update { state in
            state.isAbandoned = true
            state.stream?.abandon()
            if state.isSuspended, state.stream == nil {
                state.response = HTTPError.stopping.response
            }
        }
    }

    /// Changes the state, then wakes the connection and cancels the task if that is now due.
    private func update<Result: Sendable>(_ change: (inout State) -> Result) -> Result {
        let (result, unwanted) = state.withLock { state in
            let result = change(&state)
            if state.response != nil || state.stream?.ending != nil {
                resume(&state)
            } else if state.isSuspended, !state.isDueToWake, state.stream?.isEmpty == false {
                state.isDueToWake = true
                service.wakeups.add(self)
            }
            let isOver = state.isAbandoned || state.stream?.ending != nil
            return (result, isOver ? state.task.take() : nil)
        }
        // Cancellation handlers run at once and may write, so the lock must be free.
        unwanted?.cancel()
        return result
    }

    private func resume(_ state: inout State) {
        guard state.isSuspended else { return }
        state.isSuspended = false
        connection.resume()
    }
}
