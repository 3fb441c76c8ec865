import Brokerage
import MarketData
import Storage

private let invitationLifetime = Duration.days(7)

extension Connection {
    func addInvitation(places: Int, isForOwner: Bool, at now: Timestamp) throws -> InvitationLink {
        let code = Secret.random(bytes: 16)
        let invitation = Invitation(
            id: Secret.random(bytes: 8), places: places, expires: now + invitationLifetime,
            isForOwner: isForOwner)
        try run("DELETE FROM invitations WHERE places = 0 OR expires <= \(now.milliseconds)")
        try run(
            """
            INSERT INTO invitations (id, digest, places, expires, is_for_owner)
            VALUES (\(invitation.id), \(Secret.digest(of: code)), \(places),
                \(invitation.expires.milliseconds), \(isForOwner))
            """)
        return InvitationLink(code: code, invitation: invitation)
    }

    func invitation(code: String, at now: Timestamp) throws -> Invitation? {
        try rows(
            """
            SELECT id, places, expires, is_for_owner FROM invitations
            WHERE digest = \(Secret.digest(of: code)) AND places > 0 AND expires > \(now.milliseconds)
            """
        ).first.map(Invitation.init)
    }

    func invitations(at now: Timestamp) throws -> [Invitation] {
        try rows(
            """
            SELECT id, places, expires, is_for_owner FROM invitations
            WHERE places > 0 AND expires > \(now.milliseconds) AND is_for_owner = 0
            ORDER BY expires DESC, id
            """
        ).map(Invitation.init)
    }

    /// Refuses if someone else has just taken the last.
    func takePlace(in invitation: Invitation.ID) throws {
        let taken = try run(
            "UPDATE invitations SET places = places - 1 WHERE id = \(invitation) AND places > 0")
        guard taken == 1 else { throw BrokerError.deadLink }
    }

    /// - Returns: Whether there was such an invitation.
    func removeInvitation(_ invitation: Invitation.ID) throws -> Bool {
        try run("DELETE FROM invitations WHERE id = \(invitation)") == 1
    }
}

extension Invitation {
    fileprivate init(_ row: Row) throws {
        try self.init(
            id: row.text(0), places: row.integer(1),
            expires: row.time(2), isForOwner: row.integer(3) == 1)
    }
}
