import Brokerage
import MarketData

/// A session or a token, in the list of a user's devices.
public struct CredentialRow: Identifiable, Hashable, Sendable {
    public let id: String
    public let title: String
    public let subtitle: String
    /// The one in use is ended by signing out instead.
    public let canRevoke: Bool

    package init(_ credential: Credential) {
        id = credential.id
        title = credential.label
        canRevoke = !credential.isCurrent
        let kind = credential.kind == .session ? "Browser" : "Token"
        subtitle =
            credential.isCurrent
            ? "This device" : "\(kind) · last used \(credential.lastUsed.newYorkDay.text)"
    }
}

/// An invitation that can still be accepted.
public struct InvitationRow: Identifiable, Hashable, Sendable {
    public let id: String
    public let title: String
    public let subtitle: String
    /// Goes with its link, the one time that is shown.
    package let linkNote: String

    package init(_ invitation: Invitation) {
        let people = invitation.places.counting("person", plural: "people")
        let expiry = invitation.expires.newYorkDay.text
        id = invitation.id
        title = "For \(people)"
        subtitle = "Until \(expiry)"
        linkNote =
            "This link lets in \(people) until \(expiry). Copy it now: it will not be shown again."
    }
}
