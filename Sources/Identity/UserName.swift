import Brokerage
import Foundation

/// A user's name, checked. Names that differ only in case are the same name.
struct UserName {
    let text: String

    init(_ typed: String) throws(BrokerError) {
        text = Self.tidied(typed)
        guard User.nameLength.contains(text.count), text.utf8.count <= 400 else {
            throw BrokerError(
                .invalidRequest, "Choose a name of up to \(User.nameLength.upperBound) characters")
        }
        let isPlain = text.allSatisfy { $0.isLetter || $0.isNumber || " .-_@+'’".contains($0) }
        guard isPlain,
            !text.unicodeScalars.contains(where: \.properties.isDefaultIgnorableCodePoint)
        else {
            throw BrokerError(
                .invalidRequest, "A name can have only letters, digits, spaces and . - _ @ + '")
        }
    }

    /// What a name is looked up by. It is safe in any database, whatever was typed.
    static func key(for typed: String) -> String {
        // Phones type a curly apostrophe where computers type a straight one.
        Secret.digest(of: String(tidied(typed).lowercased().map { $0 == "’" ? "'" : $0 }))
    }

    private static func tidied(_ typed: String) -> String {
        typed.precomposedStringWithCompatibilityMapping.split(whereSeparator: \.isWhitespace)
            .joined(separator: " ")
    }
}
