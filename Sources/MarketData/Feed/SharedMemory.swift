import Foundation

/// What a feed keeps across restarts, and shares with every server on the same database.
///
/// None of it is users' data, so a failure to keep it is not an error.
package protocol SharedMemory: Sendable {
    func value(forKey key: String) async -> Data?

    /// The least recently written values may be dropped, to bound the space taken.
    func remember(_ value: Data, forKey key: String) async

    /// Replaces a small value atomically, even between processes. Such values are never dropped,
    /// and their keys are apart from those of ``remember(_:forKey:)``.
    ///
    /// - Returns: What `change` returned along with the new value; nil if it could not be kept.
    func update<Outcome: Sendable>(
        _ key: String, _ change: @escaping @Sendable (Data?) -> (Data, Outcome)
    ) async -> Outcome?
}
