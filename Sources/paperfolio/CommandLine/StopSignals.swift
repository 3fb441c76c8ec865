import Foundation

/// Catches SIGTERM and SIGINT from the moment it is made.
struct StopSignals {
    private let arrivals = AsyncStream<Void>.makeStream()
    private let sources: [any DispatchSourceSignal]

    init() {
        sources = [SIGTERM, SIGINT].map { [arrivals] number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { arrivals.continuation.finish() }
            source.activate()
            return source
        }
    }

    /// Returns once either has arrived.
    func wait() async {
        for await _ in arrivals.stream {}
        for source in sources { source.cancel() }
    }
}
