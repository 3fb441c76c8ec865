/// A request's method. Any token can arrive, so this is not an enum.
package struct HTTPMethod: Hashable, Sendable, CustomStringConvertible {
    package let name: String

    package init(_ name: String) { self.name = name }

    package static let get = Self("GET")
    package static let head = Self("HEAD")
    package static let post = Self("POST")
    package static let put = Self("PUT")
    package static let patch = Self("PATCH")
    package static let delete = Self("DELETE")

    /// Whether the method only reads.
    package var isSafe: Bool { self == .get || self == .head }

    package var description: String { name }
}
