import Foundation
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Sends requests and hands over their replies piece by piece.
///
/// It is a delegate because URLSession on Linux has no `bytes(for:)`.
final class Transport: NSObject, URLSessionDataDelegate, Sendable {
    enum Piece: Sendable {
        /// Comes once, before any of the body.
        case head(status: Int, mediaType: String?)
        case body(Data)
    }

    typealias Reply = AsyncThrowingStream<Piece, any Error>

    private static let delegate = Transport()

    /// One for the process, as a session never lets go of its delegate. It holds nothing of any
    /// user's: no cookie, no credential and no reply.
    private static let session = {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.httpShouldSetCookies = false
        configuration.httpCookieStorage = nil
        configuration.urlCredentialStorage = nil
        configuration.urlCache = nil
        return URLSession(configuration: configuration, delegate: delegate, delegateQueue: nil)
    }()

    private let replies = Mutex<[Int: Reply.Continuation]>([:])

    /// The request is cancelled when its reader is, or when nobody holds the reply any more.
    static func send(_ request: URLRequest) -> Reply {
        let task = session.dataTask(with: request)
        let (reply, continuation) = Reply.makeStream()
        delegate.replies.withLock { $0[task.taskIdentifier] = continuation }
        continuation.onTermination = { if case .cancelled = $0 { task.cancel() } }
        task.resume()
        return reply
    }

    func urlSession(
        _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
        completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
    ) {
        let status = (response as? HTTPURLResponse)?.statusCode ?? 0
        reply(to: dataTask)?.yield(.head(status: status, mediaType: response.mimeType))
        completionHandler(.allow)
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        reply(to: dataTask)?.yield(.body(data))
    }

    /// The API never redirects, and following someone else's redirect would hand them the token.
    func urlSession(
        _ session: URLSession, task: URLSessionTask,
        willPerformHTTPRedirection response: HTTPURLResponse, newRequest request: URLRequest,
        completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        let reply = replies.withLock { $0.removeValue(forKey: task.taskIdentifier) }
        reply?.yield(.head(status: response.statusCode, mediaType: nil))
        reply?.finish()
        completionHandler(nil)
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?
    ) {
        replies.withLock { $0.removeValue(forKey: task.taskIdentifier) }?.finish(throwing: error)
    }

    private func reply(to task: URLSessionTask) -> Reply.Continuation? {
        replies.withLock { $0[task.taskIdentifier] }
    }
}
