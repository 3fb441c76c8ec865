import CSodium

/// Random secrets, and the digests that are stored in their place.
///
/// A secret has too many bits to guess, so unlike a password it needs no slow hash.
enum Secret {
    /// libsodium must be started once before its first use.
    static let startLibrary: Void = precondition(sodium_init() >= 0, "libsodium cannot start")

    /// Hexadecimal, so that it survives any link, header or shell.
    static func random(bytes count: Int = 24) -> String {
        hexadecimal(count: count) { randombytes_buf($0, count) }
    }

    /// BLAKE2b-256.
    static func digest(of text: String) -> String {
        let bytes = Array(text.utf8)
        return hexadecimal(count: 32) {
            _ = crypto_generichash($0, 32, bytes, UInt64(bytes.count), nil, 0)
        }
    }

    private static func hexadecimal(count: Int, fill: (UnsafeMutablePointer<UInt8>) -> Void)
        -> String
    {
        startLibrary
        var bytes = [UInt8](repeating: 0, count: count)
        fill(&bytes)
        var text = [CChar](repeating: 0, count: 2 * count + 1)
        sodium_bin2hex(&text, text.count, bytes, count)
        return String(nulTerminated: text)
    }
}

extension String {
    init(nulTerminated text: [CChar]) {
        self.init(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
}
