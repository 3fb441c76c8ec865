import Brokerage
import HTTPServing
import MarketData
import RESTAPI
import Trading

/// A request, with its user's broker and the account that it concerns.
struct Visit: Sendable {
    static let accountField = "account"

    let request: Request
    let pages: Pages
    let broker: any Broker
    /// The one that the address names, or else the one last chosen in this browser, or the first.
    let account: Account

    init(_ request: Request, to pages: Pages) async throws {
        self.request = request
        self.pages = pages
        broker = try request.broker
        account = try await Self.account(for: request, from: broker)
    }

    var query: Parameters { request.query }
    var form: Parameters { request.form }

    /// The `{symbol}` of the route's pattern.
    func symbol() throws -> Symbol {
        let text = try request.parameter("symbol")
        guard let symbol = Symbol(text) else { throw BrokerError.unknownSymbol(text) }
        return symbol
    }

    private static func account(for request: Request, from broker: any Broker)
        async throws(BrokerError) -> Account
    {
        if let named = request.query[accountField] {
            guard let id = AccountID(named) else { throw .unknownAccount }
            return try await broker.account(id)
        }
        if let chosen = request.cookies[accountField].flatMap(AccountID.init) {
            do {
                return try await broker.account(chosen)
            } catch {
                // It may have been deleted, or belong to whoever used this browser before.
                guard error.code == .unknownAccount else { throw error }
            }
        }
        guard let first = try await broker.accounts().first else { throw .unknownAccount }
        return first
    }
}

extension Account {
    /// An address that acts on this account even if another tab has switched to another. Use it
    /// for forms and fragments. It changes with a history account's date, which reloads a ``Lazy``.
    func url(_ path: String, _ query: Parameters = [:]) -> String {
        undatedURL(path, query) + (market == .history ? "&on=\(date)" : "")
    }

    /// Like ``url(_:_:)``, but the same from one date of a history account to the next, so a part
    /// that follows the date by itself keeps its settings and shows no spinner.
    func undatedURL(_ path: String, _ query: Parameters = [:]) -> String {
        path + "?" + Parameters(query.pairs + [(Visit.accountField, id.description)]).urlEncoded
    }
}

/// The path of a stock's screen, or of something under it.
func stockPath(_ symbol: some CustomStringConvertible, _ rest: String? = nil) -> String {
    "/stocks/\(symbol.description.percentEncoded)" + (rest.map { "/" + $0 } ?? "")
}

extension Request {
    /// Whether one of the app's scripts sent it, and so wants part of a page or an ``Update``.
    var isFromScript: Bool { headers["X-Requested-With"] == "script" }

    /// This site's scheme and host, by the name under which the browser knows it.
    var origin: String { "\(isSecure ? "https" : "http")://\(headers["Host"] ?? "")" }

    /// The page of this site that sent it, or else the home screen.
    var referringPage: String {
        guard let referrer = headers["Referer"]?.split(separator: "/", maxSplits: 2),
            referrer.count == 3, referrer[1] == headers["Host"] ?? "",
            !referrer[2].hasPrefix("/"), !referrer[2].hasPrefix("\\")
        else { return "/" }
        return "/" + referrer[2]
    }
}

extension Parameters {
    /// The case that a parameter names, or nil if there is no such parameter.
    func choice<Choice: CaseIterable & RawRepresentable<String>>(
        _ name: String
    ) throws(HTTPError) -> Choice? {
        guard let text = self[name] else { return nil }
        guard let choice = Choice(rawValue: text) else {
            let choices = Choice.allCases.map(\.rawValue).joined(separator: ", ")
            throw .badRequest("The \(name) must be one of \(choices)")
        }
        return choice
    }
}
