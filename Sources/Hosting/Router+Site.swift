import Brokerage
import HTTPServing
import LocalBrokerage
import RESTAPI
import WebApp

extension Router {
    /// Every route of a site, behind its middleware. A route needs a user unless it is listed as open.
    init(_ services: Services, _ settings: SiteSettings) throws {
        let clock = settings.clock
        let api = JSONAPI(version: Site.version, hasSignIn: settings.hasSignIn)
        let pages = Pages(
            assets: try AssetFolder.find(), clock: clock, hashtag: settings.hashtag,
            hasSignIn: settings.hasSignIn)
        let monitor = Monitor(services: services, streams: StreamLimit(settings.streamLimit))
        let openRoutes = api.openRoutes + pages.openRoutes + [monitor.health]

        self.init()
        add(openRoutes + api.routes + pages.routes + [monitor.report])

        if !settings.trustedProxies.isEmpty {
            use(TrustedProxies(networks: settings.trustedProxies))
        }
        if settings.logsRequests { use(RequestLog(clock: clock, log: settings.log)) }
        use(monitor.metrics)
        use(SecurityHeaders())
        use(Compression())
        use(ProblemReplies())
        use(ErrorPages(pages))
        use(FaultLog(clock: clock, log: settings.log))
        if let registry = services.registry {
            let limits = settings.signIn
            use(CrossSiteGuard())
            use(SignInRedirect(routesForPrograms: [monitor.report.pattern]))
            use(
                Authentication(
                    registry: registry, engine: services.engine, clock: clock,
                    accountLimit: limits.accounts, openRoutes: openRoutes))
            use(RequestLimit(perMinute: limits.requestsPerMinute, clock: clock))
            use(StreamLimit(limits.streams) { $0[Request.CustomerKey.self]?.id.description ?? "" })
        } else {
            use(LoopbackGuard())
            use(CrossSiteGuard())
            use(SingleUser(services.engine.broker(for: .owner)))
        }
        use(monitor.streams)
    }
}
