import CMicroHTTPD
import Foundation

/// A libmicrohttpd connection. It may be used inside the library's callbacks, and from any thread
/// while it is suspended, since the library then neither touches nor frees it.
struct Connection: @unchecked Sendable {
    let pointer: OpaquePointer

    var id: Int { Int(bitPattern: pointer) }

    var socket: Int32 { mhd_socket(pointer) }

    var headers: Headers {
        var headers: Headers = [:]
        withUnsafeMutablePointer(to: &headers) { headers in
            let add: MHD_KeyValueIterator = { headers, _, name, value in
                guard let headers, let name, let value else { return .YES }
                headers.assumingMemoryBound(to: Headers.self).pointee
                    .add(String(cString: name), String(cString: value))
                return .YES
            }
            _ = MHD_get_connection_values(pointer, .HEADER_KIND, add, headers)
        }
        return headers
    }

    var peer: String { mhd_peer(pointer).map(SocketAddress.text(of:)) ?? "" }

    var peerHasGone: Bool { mhd_peer_has_gone(pointer) }

    func limitUnsentBytes(to count: Int32) { mhd_limit_unsent(pointer, count) }

    func suspend() { MHD_suspend_connection(pointer) }

    func resume() { MHD_resume_connection(pointer) }

    /// Sends the status and headers of `response` with a body that the library has made.
    func send(_ response: Response, body: OpaquePointer?) -> MHD_Result {
        guard let body else { return .NO }
        defer { MHD_destroy_response(body) }
        for field in response.headers.fields {
            MHD_add_response_header(body, field.name, field.value)
        }
        return MHD_queue_response(pointer, UInt32(response.status.code), body)
    }

    /// Keeps the socket open for a moment after the library closes it, discarding what arrives.
    ///
    /// Closing with an upload unread resets the connection, and a client that is still sending
    /// then reports a broken pipe instead of the refusal that it was sent.
    func linger() {
        let socket = dup(self.socket)
        guard socket >= 0 else { return }
        let queue = DispatchQueue.global()
        nonisolated(unsafe) let source = DispatchSource.makeReadSource(
            fileDescriptor: socket, queue: queue)
        source.setEventHandler {
            let count = withUnsafeTemporaryAllocation(byteCount: 256 << 10, alignment: 1) {
                read(socket, $0.baseAddress, $0.count)
            }
            if count == 0 || (count < 0 && errno != EAGAIN) { source.cancel() }
        }
        source.setCancelHandler { close(socket) }
        source.activate()
        queue.asyncAfter(deadline: .now() + 10) { source.cancel() }
    }
}
