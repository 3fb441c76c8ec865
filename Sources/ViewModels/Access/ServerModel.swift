import Brokerage
import Observation

/// The sheet that makes the app a client of a server.
@MainActor @Observable
package final class ServerModel: Identifiable {
    package static let title = "Connect to a Server"
    package static let action = "Connect"
    package static let addressTitle = "Address or invitation link"
    package static let footnote =
        "A server has its own accounts. Those on this device stay here, for when you switch back."
    /// For the Account tab's section that says where the accounts are kept.
    package static let sectionTitle = "Accounts Are Kept On"
    package static let deviceTitle = "This device"
    package static let useDeviceTitle = "Use This Device"

    package var address: String
    package let submission = Submission()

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
    package func connect() async {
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
