import MarketData
import Observation
import Presentation

/// What one price label has shown, so that it can roll and colour the digits that change.
@MainActor @Observable
public final class PriceLabelModel {
    /// The price, with the digits marked that its last change altered.
    public private(set) var label: PriceLabel
    /// The colour of the marked digits. It turns flat when that colour should start to fade.
    public private(set) var tint = Trend.flat

    private let clock: any WallClock
    @ObservationIgnored private var fade: Task<Void, Never>?

    public convenience init(_ price: PriceLabel) { self.init(price, clock: SystemClock()) }

    init(_ price: PriceLabel, clock: any WallClock) {
        label = price.following(nil)
        self.clock = clock
    }

    public func show(_ price: PriceLabel) {
        guard price.text != label.text else { return }
        label = price.following(label)
        tint = label.trend
        let start = clock.now + .seconds(PriceLabel.fadeDelaySeconds)
        fade?.cancel()
        fade = Task { [weak self, clock] in
            try? await clock.sleep(for: start - clock.now)
            if !Task.isCancelled { self?.tint = .flat }
        }
    }
}
