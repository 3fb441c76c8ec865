import Brokerage
import CSodium
import Foundation
import Synchronization

/// Argon2id on a thread of its own, one password at a time, so that a crowd signing in neither
/// stalls other requests nor multiplies the memory that a hash takes.
package final class PasswordHasher: Sendable {
    package struct Cost: Sendable {
        let passes: UInt64
        let bytes: Int

        /// libsodium's choice for signing in: two passes over 64 MB.
        package static let interactive = Cost(passes: 2, bytes: 64 << 20)
        /// For tests. It protects nothing.
        package static let least = Cost(passes: 1, bytes: 8 << 10)
    }

    private static let longestQueue = 100
    private static let busy = BrokerError(
        .tooManyRequests, "The server is busy. Try again in a moment")

    private let cost: Cost
    private let queue = DispatchQueue(label: "paperfolio.passwords")
    private let waiting = Atomic(0)

    init(cost: Cost) { self.cost = cost }

    /// The hash with its salt and cost, as text.
    func hash(_ password: String) async throws(BrokerError) -> String {
        let hash: String? = try await work(on: password) { [cost] password, length in
            var text = [CChar](repeating: 0, count: crypto_pwhash_strbytes())
            let status = crypto_pwhash_str_alg(
                &text, password, length, cost.passes, cost.bytes, crypto_pwhash_alg_argon2id13())
            return status == 0 ? String(nulTerminated: text) : nil
        }
        // It fails only for lack of memory.
        guard let hash else { throw Self.busy }
        return hash
    }

    /// With no hash to match it does the same work, so that the time taken gives nothing away.
    func password(_ password: String, matches hash: String?) async throws(BrokerError) -> Bool {
        guard let hash else {
            _ = try await self.hash(password)
            return false
        }
        return try await work(on: password) { crypto_pwhash_str_verify(hash, $0, $1) == 0 }
    }

    private func work<Value: Sendable>(
        on password: String, _ body: @escaping @Sendable (String, _ length: UInt64) -> Value
    ) async throws(BrokerError) -> Value {
        Secret.startLibrary
        defer { waiting.subtract(1, ordering: .relaxed) }
        guard waiting.add(1, ordering: .relaxed).newValue <= Self.longestQueue else {
            throw Self.busy
        }
        // Keyboards differ in how they compose an accented letter.
        let password = password.precomposedStringWithCompatibilityMapping
        return await withCheckedContinuation { continuation in
            queue.async {
                continuation.resume(returning: body(password, UInt64(password.utf8.count)))
            }
        }
    }
}
