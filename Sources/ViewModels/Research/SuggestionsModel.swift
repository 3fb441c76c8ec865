import Foundation
import MarketData
import Observation
import Presentation

/// A field in which a stock's name or symbol is typed, and what is suggested for it.
@MainActor @Observable
public final class SuggestionsModel {
    public var text = "" {
        didSet { if text != oldValue { suggest() } }
    }

    private let desk: Desk
    private let loader = Loader<[Suggestion]>()
    private var isHidden = true
    @ObservationIgnored private var asking: Task<Void, Never>?

    init(desk: Desk) { self.desk = desk }

    /// Nil while there is nothing to show. The last suggestions stay while the next are fetched.
    public var state: Loadable<[Suggestion]>? { isHidden ? nil : loader.state }

    public func retry() async { await loader.retry() }

    /// Until more is typed.
    public func hide() {
        asking?.cancel()
        loader.reset()
        isHidden = true
    }

    private func suggest() {
        let typed = text.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !typed.isEmpty else { return hide() }
        isHidden = false
        let pause = desk.clock.now + Suggestion.debounce
        asking?.cancel()
        asking = Task { [desk, loader] in
            try? await desk.clock.sleep(for: pause - desk.clock.now)
            guard !Task.isCancelled else { return }
            await loader.load {
                try await desk.broker.suggestions(for: typed, in: desk.id).map(Suggestion.init)
            }
        }
    }
}
