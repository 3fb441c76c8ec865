import MarketData

/// Someone who can sign in to a server.
package struct User: Hashable, Codable, Sendable {
    package static let nameLength = 1...40
    package static let passwordLength = 8...256

    package let name: String
    /// The owner keeps the accounts made before there was sign-in, and invites the others.
    package let isOwner: Bool

    package init(name: String, isOwner: Bool) {
        self.name = name
        self.isOwner = isOwner
    }
}

/// One way in to a user's accounts. It never shows its secret.
package struct Credential: Identifiable, Hashable, Codable, Sendable {
    package enum Kind: String, CaseIterable, Codable, Sendable {
        /// A browser's cookie. It lapses when it goes unused.
        case session
        /// An app's or a script's bearer token. It lasts until it is revoked.
        case token
    }

    package let id: String
    package let kind: Kind
    /// Such as "Safari on iPhone".
    package let label: String
    package let created: Timestamp
    /// To within an hour.
    package let lastUsed: Timestamp
    /// Whether this is the one that asked.
    package let isCurrent: Bool

    package init(
        id: String, kind: Kind, label: String, created: Timestamp, lastUsed: Timestamp,
        isCurrent: Bool
    ) {
        self.id = id
        self.kind = kind
        self.label = label
        self.created = created
        self.lastUsed = lastUsed
        self.isCurrent = isCurrent
    }
}

/// A new credential's secret, which cannot be had again.
package struct Grant: Hashable, Codable, Sendable {
    package let token: String
    package let user: User

    package init(token: String, user: User) {
        self.token = token
        self.user = user
    }
}
