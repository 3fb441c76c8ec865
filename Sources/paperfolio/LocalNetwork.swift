import Foundation

/// How other devices can reach this machine.
enum LocalNetwork {
    /// How the names of containers', virtual machines' and VPNs' interfaces begin.
    private static let virtual = [
        "br-", "bridge", "docker", "lxc", "lxd", "podman", "tailscale", "tun", "utun", "vbox",
        "veth", "virbr", "vmnet", "wg",
    ]

    /// Its IPv4 addresses other than loopback, with those that a phone most likely shares first.
    static func addresses() -> [String] {
        var list: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&list) == 0, let list else { return [] }
        defer { freeifaddrs(list) }

        let found = sequence(first: list.pointee) { $0.ifa_next?.pointee }.compactMap(describe)
        return (found.filter { !$0.isVirtual } + found.filter(\.isVirtual)).map(\.address)
    }

    private static func describe(_ interface: ifaddrs) -> (address: String, isVirtual: Bool)? {
        guard let address = interface.ifa_addr, address.pointee.sa_family == AF_INET,
            interface.ifa_flags & UInt32(IFF_RUNNING) != 0
        else { return nil }
        let number = UnsafeRawPointer(address).loadUnaligned(as: sockaddr_in.self).sin_addr
        let text = withUnsafeBytes(of: number) { $0.map { String($0) }.joined(separator: ".") }
        guard !text.hasPrefix("127."), !text.hasPrefix("169.254.") else { return nil }
        return (text, virtual.contains(where: String(cString: interface.ifa_name).hasPrefix))
    }
}
