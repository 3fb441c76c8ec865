import Foundation

enum SocketAddress {
    /// Calls `body` with the address to listen on, preferring IPv4 where a name has both kinds.
    /// Returns nil if the host is unknown.
    static func resolve<Result>(
        host: String, port: UInt16, body: (UnsafePointer<sockaddr>) -> Result
    ) -> Result? {
        var list: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, String(port), nil, &list) == 0, let list else { return nil }
        defer { freeaddrinfo(list) }
        let entries = sequence(first: list) { $0.pointee.ai_next }
        let chosen = entries.first { $0.pointee.ai_family == AF_INET } ?? list
        return chosen.pointee.ai_addr.map { body($0) }
    }

    /// The numeric form of an address. An IPv4 client of an IPv6 socket is given as IPv4.
    static func text(of address: UnsafePointer<sockaddr>) -> String {
        let raw = UnsafeRawPointer(address)
        if Int32(address.pointee.sa_family) == AF_INET {
            return withUnsafeBytes(of: raw.load(as: sockaddr_in.self).sin_addr) {
                String($0[0]) + "." + String($0[1]) + "." + String($0[2]) + "." + String($0[3])
            }
        }
        var address = raw.load(as: sockaddr_in6.self).sin6_addr
        var buffer = [CChar](repeating: 0, count: Int(INET6_ADDRSTRLEN))
        inet_ntop(AF_INET6, &address, &buffer, socklen_t(INET6_ADDRSTRLEN))
        let text = String(decoding: buffer.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
        return text.contains(".") ? String(text.trimmingPrefix("::ffff:")) : text
    }
}
