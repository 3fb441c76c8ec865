#if canImport(CCurl)
    import CCurl
    import Foundation
    import Synchronization

    #if canImport(FoundationNetworking)
        import FoundationNetworking
    #endif

    /// One request through libcurl, on a thread of its own. A redirect is handed back, not followed.
    ///
    /// On Linux `URLSession` traps on a reply that stops within its headers, has trailers or claims an
    /// absurd length, before a delegate could refuse it.
    ///
    /// Only `isAbandoned` is touched outside the transfer's thread.
    final class CurlTransfer: @unchecked Sendable {
        /// It keeps its connections open between requests, and serves one at a time.
        private struct Client: @unchecked Sendable {
            let handle: UnsafeMutableRawPointer
        }

        private static let mostIdleClients = 8
        private static let idleClients = Mutex<[Client]>([])
        private static let isStarted = curl_global_init(Int(CURL_GLOBAL_SSL)) == CURLE_OK
        /// libcurl limits each line, but older versions do not limit their number.
        private static let mostHeadBytes = 256 << 10
        /// Stands in for the system's, as it does for OpenSSL's own tools.
        private static let trustedCertificates =
            ProcessInfo.processInfo.environment["SSL_CERT_FILE"].flatMap { $0.isEmpty ? nil : $0 }

        private let limit: Int
        private let isAbandoned = Atomic(false)
        private var status: Int?
        private var headers: [String: String] = [:]
        private var headBytes = 0
        private var hasWholeHead = false
        private var body = Data()

        private init(limit: Int) { self.limit = limit }

        /// Returns as soon as its task is cancelled, and the thread ends about a second later.
        static func perform(_ request: URLRequest, maximumBytes: Int) async -> Result<
            Reply, DownloadError
        > {
            guard !Task.isCancelled else { return .failure(.cancelled) }
            let transfer = CurlTransfer(limit: maximumBytes)
            let (outcomes, outcome) = AsyncStream<Result<Reply, DownloadError>>.makeStream()
            Thread.detachNewThread { outcome.yield(transfer.run(request)) }
            for await result in outcomes { return result }
            transfer.isAbandoned.store(true, ordering: .relaxed)
            return .failure(.cancelled)
        }

        private func run(_ request: URLRequest) -> Result<Reply, DownloadError> {
            guard let url = request.url, let handle = Self.borrow() else {
                return .failure(.unreachable)
            }
            let fields = (request.allHTTPHeaderFields ?? [:]).reduce(nil) {
                curl_slist_append($0, "\($1.key): \($1.value)")
            }
            defer {
                Self.giveBack(handle)
                curl_slist_free_all(fields)
            }
            curl_set_text(handle, CURLOPT_URL, url.absoluteString)
            curl_set_headers(handle, fields)
            // Every encoding that it can undo.
            curl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "")
            if let file = Self.trustedCertificates { curl_set_text(handle, CURLOPT_CAINFO, file) }
            curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
            curl_set_number(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1)
            curl_set_callbacks(
                handle, Unmanaged.passUnretained(self).toOpaque(),
                { bytes, _, count, context in
                    let line = UnsafeRawBufferPointer(start: bytes, count: count)
                    return CurlTransfer.at(context)?.take(line: line) == true ? count : 0
                },
                { bytes, _, count, context in
                    let chunk = UnsafeRawBufferPointer(start: bytes, count: count)
                    return CurlTransfer.at(context)?.take(chunk: chunk) == true ? count : 0
                },
                { context, _, _, _, _ in
                    CurlTransfer.at(context)?.isAbandoned.load(ordering: .relaxed) == false ? 0 : 1
                })
            return outcome(of: curl_easy_perform(handle))
        }

        private func outcome(of code: CURLcode) -> Result<Reply, DownloadError> {
            if body.count > limit { return .failure(.tooLarge(limit: limit)) }
            if let status {
                guard code == CURLE_OK, hasWholeHead else { return .failure(.brokeOff) }
                return .success(Reply(status: status, headers: headers, body: body))
            }
            return switch code {
            case CURLE_COULDNT_RESOLVE_HOST: .failure(.unknownHost)
            case CURLE_SSL_CONNECT_ERROR, CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE:
                .failure(.insecure)
            default: .failure(.unreachable)
            }
        }

        /// Repeated headers are joined with commas. Interim replies and trailers are passed over.
        ///
        /// - Returns: Whether to go on.
        private func take(line bytes: UnsafeRawBufferPointer) -> Bool {
            headBytes += bytes.count
            guard headBytes <= Self.mostHeadBytes else { return false }
            guard !hasWholeHead else { return true }
            let line = String(decoding: bytes, as: UTF8.self).trimmingCharacters(
                in: .whitespacesAndNewlines)
            if line.isEmpty {
                hasWholeHead = status ?? 0 >= 200
            } else if line.hasPrefix("HTTP/") {
                status = line.split(separator: " ").dropFirst().first.flatMap { Int($0) }
                headers = [:]
            } else if let colon = line.firstIndex(of: ":") {
                let value = line[colon...].dropFirst().trimmingCharacters(in: .whitespaces)
                headers.merge([line[..<colon].lowercased(): value]) { "\($0), \($1)" }
            }
            return true
        }

        /// - Returns: Whether to go on.
        private func take(chunk: UnsafeRawBufferPointer) -> Bool {
            body.append(contentsOf: chunk)
            return body.count <= limit
        }

        private static func at(_ context: UnsafeMutableRawPointer?) -> CurlTransfer? {
            context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
        }

        private static func borrow() -> UnsafeMutableRawPointer? {
            guard isStarted else { return nil }
            return idleClients.withLock { $0.popLast() }?.handle ?? curl_easy_init()
        }

        private static func giveBack(_ handle: UnsafeMutableRawPointer) {
            curl_easy_reset(handle)
            let client = Client(handle: handle)
            let isKept = idleClients.withLock { clients in
                guard clients.count < mostIdleClients else { return false }
                clients.append(client)
                return true
            }
            if !isKept { curl_easy_cleanup(handle) }
        }
    }
#endif
