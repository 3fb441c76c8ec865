#if canImport(Security)
    import Brokerage
    import Foundation
    import Security
    import ViewModels

    /// Keeps tokens in the Keychain, for this device only.
    struct Keychain: TokenStore {
        func token(for address: String) throws(BrokerError) -> String? {
            var query = item(for: address)
            query[kSecReturnData as String] = true
            query[kSecMatchLimit as String] = kSecMatchLimitOne
            var found: CFTypeRef?
            try check(SecItemCopyMatching(query as CFDictionary, &found))
            return (found as? Data).map { String(decoding: $0, as: UTF8.self) }
        }

        func setToken(_ token: String?, for address: String) throws(BrokerError) {
            var item = self.item(for: address)
            try check(SecItemDelete(item as CFDictionary))
            guard let token else { return }
            item[kSecValueData as String] = Data(token.utf8)
            item[kSecAttrAccessible as String] = kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly
            try check(SecItemAdd(item as CFDictionary, nil))
        }

        private func item(for address: String) -> [String: Any] {
            [
                kSecClass as String: kSecClassGenericPassword,
                kSecAttrService as String: "Paperfolio",
                kSecAttrAccount as String: address,
            ]
        }

        private func check(_ status: OSStatus) throws(BrokerError) {
            guard status != errSecSuccess, status != errSecItemNotFound else { return }
            throw BrokerError(.storageUnavailable, "The Keychain can't be used (error \(status))")
        }
    }
#endif
