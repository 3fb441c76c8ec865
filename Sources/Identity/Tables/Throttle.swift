import Brokerage
import MarketData
import Storage

/// Limits guesses at a password. It never asks whether a name exists, so it cannot reveal that.
///
/// An attempt is charged before its password is checked, so that guesses sent at once all count.
struct Throttle {
    private static let window = Duration.minutes(15)

    private let name: String
    private let client: String
    private let now: Timestamp

    init(name: String, client: String, now: Timestamp) {
        self.name = UserName.key(for: name)
        self.client = client
        self.now = now
    }

    /// The narrowest is the strictest, so a guesser locks out neither the user nor the classroom.
    private var allowances: [(name: String, client: String, failures: Int)] {
        [(name, client, 10), (name, "*", 50), ("*", client, 200)]
    }

    /// - Throws: `tooManyRequests` if any allowance is used up.
    func charge(on connection: any Connection) throws {
        // A window that ends further ahead than any could is from a clock that was wrong.
        let horizon = now + Self.window * 2
        try connection.run(
            """
            DELETE FROM sign_in_attempts
            WHERE until <= \(now.milliseconds) OR until > \(horizon.milliseconds)
            """)
        for allowance in allowances {
            let rows = try connection.rows(
                """
                INSERT INTO sign_in_attempts (name, client, count, until)
                VALUES (\(allowance.name), \(allowance.client), 1, \((now + Self.window).milliseconds))
                ON CONFLICT (name, client) DO UPDATE SET count = sign_in_attempts.count + 1
                RETURNING count, until
                """)
            for row in rows where try row.integer(0) > allowance.failures {
                let minutes = (try row.integer(1) - now.milliseconds + 59_999) / 60_000
                let wait = minutes == 1 ? "a minute" : "\(minutes) minutes"
                throw BrokerError(
                    .tooManyRequests, "Too many wrong passwords. Try again in \(wait)")
            }
        }
    }

    /// Takes back the charge for an attempt that proved right.
    func refund(on connection: any Connection) throws {
        for allowance in allowances {
            try connection.run(
                """
                UPDATE sign_in_attempts SET count = count - 1
                WHERE name = \(allowance.name) AND client = \(allowance.client) AND count > 0
                """)
        }
    }

    static func lift(from name: String, on connection: any Connection) throws {
        try connection.run("DELETE FROM sign_in_attempts WHERE name = \(UserName.key(for: name))")
    }
}
