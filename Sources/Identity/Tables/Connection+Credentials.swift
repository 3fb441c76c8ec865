import Brokerage
import Foundation
import MarketData
import Storage

/// How long a session may go unused.
private let sessionLifetime = Duration.days(30)
/// Of each kind, for one user.
private let mostCredentials = 100

extension Connection {
    /// Past the limit, a session replaces the least recently used, and a token is refused.
    func grant(_ kind: Credential.Kind, to user: UserRecord, label: String?, at now: Timestamp)
        throws -> Grant
    {
        try lock(user)
        let held = try rows(
            """
            SELECT id FROM credentials WHERE holder = \(user.id.description)
            AND kind = \(kind.rawValue) ORDER BY last_used DESC
            """)
        for surplus in held.dropFirst(mostCredentials - 1) {
            guard kind == .session else {
                throw BrokerError(.conflict, "You have \(mostCredentials) tokens. Revoke one first")
            }
            _ = try revoke(surplus.text(0), of: user.id)
        }
        let secret = "pf_" + Secret.random()
        try run(
            """
            INSERT INTO credentials (id, digest, holder, kind, label, created, last_used)
            VALUES (\(Secret.random(bytes: 8)), \(Secret.digest(of: secret)), \(user.id.description),
                \(kind.rawValue), \(kind.label(from: label)), \(now.milliseconds), \(now.milliseconds))
            """)
        return Grant(token: secret, user: user.user)
    }

    func holder(of secret: String, at now: Timestamp) throws -> (UserRecord, Credential)? {
        let found = try rows(
            """
            SELECT credentials.id, kind, label, created, last_used, users.id, name, password_hash
            FROM credentials JOIN users ON users.id = holder
            WHERE digest = \(Secret.digest(of: secret))
            """)
        guard let row = found.first, let credential = try Credential(row, isCurrent: true, at: now)
        else { return nil }
        return (try UserRecord(row, from: 5), credential)
    }

    func credentials(of user: UserID, current: Credential.ID, at now: Timestamp) throws
        -> [Credential]
    {
        try rows(
            """
            SELECT id, kind, label, created, last_used FROM credentials
            WHERE holder = \(user.description) ORDER BY created DESC, id
            """
        ).compactMap { try Credential($0, isCurrent: $0.text(0) == current, at: now) }
    }

    func noteUse(of credential: Credential.ID, at now: Timestamp) throws {
        try run("UPDATE credentials SET last_used = \(now.milliseconds) WHERE id = \(credential)")
    }

    /// - Returns: Whether the user had such a credential.
    func revoke(_ credential: Credential.ID, of user: UserID) throws -> Bool {
        try run("DELETE FROM credentials WHERE id = \(credential) AND holder = \(user.description)")
            == 1
    }

    func revokeCredentials(of user: UserID, except kept: Credential.ID = "") throws {
        try run("DELETE FROM credentials WHERE holder = \(user.description) AND id <> \(kept)")
    }
}

extension Credential {
    /// Nil for a session that has lapsed.
    fileprivate init?(_ row: Row, isCurrent: Bool, at now: Timestamp) throws {
        let lastUsed = try row.time(4)
        guard let kind = Kind(rawValue: try row.text(1)),
            kind == .token || now - lastUsed < sessionLifetime
        else { return nil }
        try self.init(
            id: row.text(0), kind: kind, label: row.text(2),
            created: row.time(3), lastUsed: lastUsed,
            isCurrent: isCurrent)
    }
}

extension Credential.Kind {
    /// What a credential is called, given what its device suggested.
    fileprivate func label(from suggestion: String?) -> String {
        let visible = (suggestion ?? "").unicodeScalars.prefix(80).filter {
            $0.properties.generalCategory != .control
        }
        let label = String(String.UnicodeScalarView(visible)).trimmingCharacters(in: .whitespaces)
        return !label.isEmpty ? label : self == .session ? "Browser" : "API token"
    }
}
