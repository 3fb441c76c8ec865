import Feeds
import HTTPServing
import LocalBrokerage
import RESTAPI
import Storage
import WebApp

/// A whole Paperfolio server. It serves from the moment it is made until `stop` is called.
///
///     let site = try await Site(SiteSettings(database: .folder(folder)))
///     print(site.url)
///     await site.stop()
package final class Site: Sendable {
    package static let version = "0.1.0"

    private let server: HTTPServer
    private let chores: [Task<Void, Never>]

    package init(_ settings: SiteSettings) async throws {
        let history = try settings.history.map(HistoryFolder.init)
        let database = try await settings.database.open()
        let clock = settings.clock
        let seed = try await DatabaseMemory(database).simulationSeed()
        let markets = Markets(
            simulated: SimulatedMarket(seed: seed, clock: clock), historyFolder: history,
            clock: clock)
        let engine = Engine(database: database, markets: markets, clock: clock)

        let pages = Pages(assets: try AssetFolder.find(), clock: clock)

        var router = Router()
        router.use(SecurityHeaders())
        router.use(Compression())
        router.use(ProblemReplies())
        router.use(ErrorPages(pages))
        router.use(LoopbackGuard())
        router.use(CrossSiteGuard())
        router.use(SingleUser(engine.broker(for: .owner)))
        router.add(JSONAPI(version: Self.version).routes)
        router.add(pages.routes + pages.openRoutes)
        router.get("/healthz") { _ in .text("ok\n") }

        server = try HTTPServer(router: router, configuration: settings.http)
        chores = [
            Task { await engine.run() },
            Task { for problem in await history?.problems() ?? [] { settings.log(problem) } },
        ]
    }

    /// Such as `http://127.0.0.1:8080`, with no slash at the end.
    package var url: String { server.url }
    package var port: UInt16 { server.port }

    /// Ends the streams, lets the requests under way finish, and closes the port.
    package func stop() async {
        await server.stop()
        for chore in chores { chore.cancel() }
    }
}
