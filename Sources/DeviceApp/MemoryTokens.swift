import ViewModels

/// Keeps tokens until the process ends, for previews, tests and systems without a Keychain.
package final class MemoryTokens: TokenStore {
    private var tokens: [String: String] = [:]

    package init() {}

    package func token(for address: String) -> String? { tokens[address] }
    package func setToken(_ token: String?, for address: String) { tokens[address] = token }
}
