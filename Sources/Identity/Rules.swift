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

/// Length is the only rule.
func checkNewPassword(_ password: String) throws(BrokerError) {
    let (least, most) = (User.passwordLength.lowerBound, User.passwordLength.upperBound)
    guard User.passwordLength.contains(password.count) else {
        let bound = password.count < least ? "at least \(least)" : "at most \(most)"
        throw BrokerError(.invalidRequest, "Choose a password of \(bound) characters")
    }
}

extension Credential.Kind {
    /// What a credential is called, given what its device suggested.
    func label(from suggestion: String?) -> String {
        let visible = (suggestion ?? "").unicodeScalars.prefix(80).filter {
            $0.properties.generalCategory != .control
        }
        let label = String(String.UnicodeScalarView(visible)).trimmingCharacters(in: .whitespaces)
        return !label.isEmpty ? label : self == .session ? "Browser" : "API token"
    }
}
