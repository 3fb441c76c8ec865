import Brokerage
import Observation

/// The sheet that makes the app a client of a server.
@MainActor @Observable
public final class ServerModel: Identifiable {
    public static let title = "Connect to a Server"
    public static let action = "Connect"
    public static let addressTitle = "Address or invitation link"
    public static let footnote =
        "A server has its own accounts. Those on this device stay here, for when you switch back."
    /// For the Account tab's section that says where the accounts are kept.
    public static let sectionTitle = "Accounts Are Kept On"
    public static let deviceTitle = "This device"
    public static let useDeviceTitle = "Use This Device"

    public var address: String
    public let submission = Submission()

    private let services: Services
    private let connected: (any Server, _ invitation: String?) async -> Void

    init(
        address: String, services: Services,
        connected: @escaping (any Server, _ invitation: String?) async -> Void
    ) {
        self.address = address
        self.services = services
        self.connected = connected
    }

    /// Changes nothing unless a Paperfolio server answers at the address.
    public func connect() async {
        await submission.send { [address] in
            let server = try services.server(address)
            do {
                _ = try await server.client(token: nil).markets()
            } catch let error as BrokerError where error.code == .unauthorized {
                // Only a server that is there can ask for a password.
            }
            await connected(server, address.contains(InvitationLink.pathPrefix) ? address : nil)
        }
    }
}
