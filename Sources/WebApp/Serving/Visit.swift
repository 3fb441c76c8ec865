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
        let date = market == .history ? [(name: "on", value: date.description)] : []
        let pairs = query.pairs + [(name: Visit.accountField, value: id.description)] + date
        return path + "?" + Parameters(pairs).urlEncoded
    }
}

/// The path of a stock's screen, or of something under it.
func stockPath(_ symbol: some CustomStringConvertible, _ rest: String? = nil) -> String {
    "/stocks/\(symbol.description.percentEncoded)" + (rest.map { "/" + $0 } ?? "")
}

extension Request {
    /// Whether one of the app's scripts sent it, and so wants part of a page or an ``Update``.
    var isFromScript: Bool { headers["X-Requested-With"] == "script" }

    /// The page of this site that sent it, or else the home screen.
    var referringPage: String {
        guard let referrer = headers["Referer"]?.split(separator: "/", maxSplits: 2),
            referrer.count == 3, referrer[1] == headers["Host"] ?? "",
            !referrer[2].hasPrefix("/"), !referrer[2].hasPrefix("\\")
        else { return "/" }
        return "/" + referrer[2]
    }
}
