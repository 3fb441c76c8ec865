import MarketData
import Observation
import Presentation

/// The toasts and the alert that stand over whatever screen is shown.
@MainActor @Observable
package final class Notices {
    package struct Toast: Hashable, Identifiable, Sendable {
        package let id: Int
        package let text: String
    }

    package struct Alert: Sendable {
        package let title: String
        package let message: String
        /// For a Retry button, where trying again may help.
        package let retry: (@MainActor () async -> Void)?
    }

    static let toastLifetime = Duration.seconds(3)
    static let mostToasts = 3

    /// Oldest first. Each goes by itself.
    package private(set) var toasts: [Toast] = []
    package private(set) var alert: Alert?

    private let clock: any WallClock
    @ObservationIgnored private var count = 0

    init(clock: any WallClock) { self.clock = clock }

    /// Set to false to dismiss the alert.
    package var showsAlert: Bool {
        get { alert != nil }
        set { if !newValue { alert = nil } }
    }

    /// A text that is already up starts over, so that it is announced again but not shown twice.
    func toast(_ text: String) {
        count += 1
        let toast = Toast(id: count, text: text)
        toasts = toasts.filter { $0.text != text }.suffix(Self.mostToasts - 1) + [toast]
        let end = clock.now + Self.toastLifetime
        Task { [weak self, clock] in
            try? await clock.sleep(for: end - clock.now)
            self?.toasts.removeAll { $0 == toast }
        }
    }

    func toast(_ error: any Error) { toast(Wording.message(for: error)) }

    /// Says nothing of work that was cancelled, as the user has left its screen.
    func alert(_ title: String, _ error: any Error, retry: (@MainActor () async -> Void)? = nil) {
        guard !Task.isCancelled else { return }
        alert = Alert(title: title, message: Wording.message(for: error), retry: retry)
    }
}
