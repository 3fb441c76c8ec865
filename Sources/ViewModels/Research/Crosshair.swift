import Presentation

/// The place on a chart that is being read, if there is one.
public struct Crosshair: Sendable {
    public struct Reading: Hashable, Sendable {
        public let readout: ChartReadout
        /// From 0 at the chart's left edge to 1 at its right.
        public let fraction: Double
    }

    private var position: Int?

    public init() {}

    /// Nil while it is hidden, and once the frame has moved away from it.
    public func reading(in frame: ChartFrame) -> Reading? {
        frame.readouts.first { $0.position == position }
            .map { Reading(readout: $0, fraction: frame.fraction(at: Double($0.position))) }
    }

    /// A finger that slides off either side stays on the position at that edge.
    public mutating func move(to fraction: Double, in frame: ChartFrame) {
        position = frame.readout(near: frame.position(at: fraction))?.position
    }

    /// For arrow keys and VoiceOver. The first step lands on the latest position in view.
    public mutating func step(by positions: Int, in frame: ChartFrame) {
        let target = reading(in: frame).map { Double($0.readout.position + positions) }
        position = frame.readout(near: target ?? frame.positions.upperBound)?.position
    }

    public mutating func hide() { position = nil }
}
