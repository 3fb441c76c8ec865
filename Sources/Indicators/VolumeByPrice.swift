import MarketData

/// How many shares changed hands at each level of price.
package struct VolumeByPrice: Hashable, Sendable {
    package struct Band: Hashable, Sendable {
        package let prices: ClosedRange<Double>
        /// The volume of the bars that closed in this band at or above their open.
        package var rising = 0.0
        /// The volume of those that closed in it below their open.
        package var falling = 0.0

        package var total: Double { rising + falling }
    }

    /// Equally tall, from the lowest close up to the highest. Empty where the closes are all the
    /// same or no volume is known.
    package let bands: [Band]

    package init(_ bars: some Collection<Bar>, bandCount: Int = 12) {
        let closes = bars.map(\.close.approximation)
        guard let lowest = closes.min(), let highest = closes.max(), lowest < highest,
            bandCount > 0, bars.contains(where: { $0.volume ?? 0 > 0 })
        else {
            bands = []
            return
        }
        let height = (highest - lowest) / Double(bandCount)
        var bands = (0..<bandCount).map {
            Band(prices: (lowest + height * Double($0))...(lowest + height * Double($0 + 1)))
        }
        for (bar, close) in zip(bars, closes) {
            let index = min(Int((close - lowest) / height), bandCount - 1)
            let volume = Double(max(0, bar.volume ?? 0))
            if bar.close < bar.open {
                bands[index].falling += volume
            } else {
                bands[index].rising += volume
            }
        }
        self.bands = bands
    }
}
