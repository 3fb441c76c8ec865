import Hosting
import RemoteBrokerage
import TestSupport

/// The real server on loopback, which can be stopped and started again on its port.
@MainActor
final class TestSite {
    private let folders: (data: TemporaryFolder, prices: TemporaryFolder)
    private var settings: SiteSettings
    private(set) var site: Site

    init(_ configure: (inout SiteSettings) -> Void = { _ in }) async throws {
        folders = (try TemporaryFolder(), try TemporaryFolder.acmePrices())
        var settings = SiteSettings(database: .folder(folders.data.url))
        settings.history = folders.prices.url
        settings.clock = TestClock("2024-03-05T15:00:00Z")
        configure(&settings)
        site = try await Site(settings)
        settings.http.port = site.port
        self.settings = settings
    }

    deinit {
        Task { [site, folders] in
            await site.stop()
            withExtendedLifetime(folders) {}
        }
    }

    var url: String { site.url }

    /// Another device of the same user.
    var elsewhere: RemoteBroker { get throws { RemoteBroker(address: try ServerAddress(url)) } }

    func stop() async { await site.stop() }
    func start() async throws { site = try await Site(settings) }
}
