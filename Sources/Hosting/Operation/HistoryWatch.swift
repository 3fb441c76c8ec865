import Feeds
import Foundation
import MarketData
import Synchronization

/// Tells the operator of bad files in the history folder, and when another server on the same
/// database has other prices: an account would then be valued by whichever took the request.
final class HistoryWatch: Sendable {
    static let interval = Duration.seconds(30)

    private struct Claim: Codable {
        let fingerprint: String
        let time: Timestamp
    }

    private let folder: HistoryFolder?
    private let memory: any SharedMemory
    private let clock: any WallClock
    private let log: @Sendable (String) -> Void
    private let dissenters = Mutex<[String]>([])

    init(
        folder: HistoryFolder?, memory: any SharedMemory, clock: any WallClock,
        log: @escaping @Sendable (String) -> Void
    ) {
        self.folder = folder
        self.memory = memory
        self.clock = clock
        self.log = log
    }

    /// How many running servers have other prices than this one.
    var disagreements: Int { dissenters.withLock { $0.count } }

    /// Runs until it is cancelled.
    ///
    /// - Parameter server: A name that the same server has again after a restart.
    func run(as server: String) async {
        for problem in await folder?.problems() ?? [] { log(problem) }
        let fingerprint = await folder?.fingerprint() ?? ""
        repeat {
            guard
                let claims = await post(
                    Claim(fingerprint: fingerprint, time: clock.now), as: server)
            else { continue }
            report(claims.filter { $0.value.fingerprint != fingerprint }.keys.sorted())
        } while (try? await clock.sleep(for: Self.interval)) != nil
        _ = await post(nil, as: server)
    }

    /// - Returns: The claims of all the servers that have been heard from lately.
    private func post(_ claim: Claim?, as server: String) async -> [String: Claim]? {
        await memory.update("history-folders") { [now = clock.now] stored in
            let known = stored.flatMap { try? JSONDecoder().decode([String: Claim].self, from: $0) }
            var claims = (known ?? [:]).filter { now - $0.value.time < Self.interval * 3 }
            claims[server] = claim
            return ((try? JSONEncoder().encode(claims)) ?? Data(), claims)
        }
    }

    private func report(_ others: [String]) {
        guard dissenters.withLock({ exchange(&$0, with: others) }) != others else { return }
        log(
            others.isEmpty
                ? "All servers on this database now have the same --history files."
                : "This server's --history files differ from those of \(others.joined(separator: ", "))."
                    + " Give every server on one database the same files.")
    }
}
