import Feeds
import Foundation
import MarketData
import Providers
import RemoteBrokerage
import ViewModels

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension AppModel {
    /// The app as it ships. It contacts no host until the user asks for real prices or a server.
    ///
    /// - Parameter name: What a server's list of signed-in devices calls this one: "iPhone".
    public static func onDevice(named name: String) -> AppModel {
        #if canImport(Security)
            let tokens = Keychain()
        #else
            let tokens = MemoryTokens()
        #endif
        // Logos and news pictures are all that go through it.
        URLCache.shared.memoryCapacity = 16 << 20
        URLCache.shared.diskCapacity = 64 << 20
        let folder = FileManager.default.urls(
            for: .applicationSupportDirectory, in: .userDomainMask)[0]
            .appending(path: "Paperfolio")
        let device = Device(folder: folder, clock: SystemClock()) { memory, clock in
            let market = LiveMarket(
                settings: try ProviderSettings(environment: [:]), clock: clock, memory: memory,
                largeStocks: Catalog.listings)
            return (market, { try await Downloader().download($0, maximumBytes: $1) })
        }
        return AppModel(services: Services(on: device, named: name, tokens: tokens))
    }
}

extension Services {
    /// The settings and each server's last home screen are kept beside the device's database.
    package init(on device: Device, named name: String, tokens: any TokenStore) {
        // One for each address, so that signing out reaches every client that it ever made.
        var servers: [ServerAddress: RemoteServer] = [:]
        self.init(
            device: { try await device.broker() },
            server: { text in
                let address = try ServerAddress(text)
                let server =
                    servers[address]
                    ?? RemoteServer(address, folder: device.folder, clock: device.clock)
                servers[address] = server
                return server
            },
            settings: SettingsFile(folder: device.folder), tokens: tokens, deviceName: name,
            clock: device.clock)
    }
}
