import Charts
import Presentation
import SwiftUI

struct SeriesMarks: ChartContent {
    /// Half the width of a candle or a column, in positions.
    private static let reach = 0.35

    let series: ChartSeries
    /// The bottom of the pane, where a wash ends.
    let floor: Double

    var body: some ChartContent {
        ForEach(series.runs.indices, id: \.self) { index in
            marks(for: series.runs[index], named: "\(series.id).\(index)")
        }
    }

    /// Each unbroken run has a name of its own, or Swift Charts would draw across the gaps.
    @ChartContentBuilder
    private func marks(for run: [ChartPoint], named name: String) -> some ChartContent {
        switch series.shape {
        case .line:
            line(run, named: name)
        case .dashedLine:
            line(run, named: name, dash: [4, 3])
        case .area:
            area(run, named: name).foregroundStyle(series.color.color.wash)
            line(run, named: name)
        case .band:
            area(run, named: name).foregroundStyle(series.color.color.opacity(0.15))
        case .candles:
            ForEach(run, id: \.position) { candle($0) }
        case .columns:
            ForEach(run, id: \.position) { bar(at: $0, from: 0).opacity(0.55) }
        }
    }

    private func line(_ run: [ChartPoint], named name: String, dash: [CGFloat] = [])
        -> some ChartContent
    {
        ForEach(run, id: \.position) { point in
            LineMark(
                x: .value("Date", Double(point.position)), y: .value("Value", point.value),
                series: .value("Line", name))
        }
        .lineStyle(StrokeStyle(lineWidth: 1.75, lineJoin: .round, dash: dash))
        .foregroundStyle(series.color.color)
    }

    private func area(_ run: [ChartPoint], named name: String) -> some ChartContent {
        ForEach(run, id: \.position) { point in
            AreaMark(
                x: .value("Date", Double(point.position)),
                yStart: .value("Low", point.low ?? floor), yEnd: .value("High", point.value),
                series: .value("Area", name))
        }
    }

    @ChartContentBuilder private func candle(_ point: ChartPoint) -> some ChartContent {
        RuleMark(
            x: .value("Date", Double(point.position)),
            yStart: .value("Low", point.low ?? point.value),
            yEnd: .value("High", point.high ?? point.value)
        )
        .lineStyle(StrokeStyle(lineWidth: 1))
        .foregroundStyle((point.color ?? series.color).color)
        if let open = point.open, open != point.value {
            bar(at: point, from: open)
        } else {
            level(at: point)
        }
    }

    private func bar(at point: ChartPoint, from start: Double) -> some ChartContent {
        let (left, right) = sides(of: point)
        return RectangleMark(
            xStart: left, xEnd: right,
            yStart: .value("From", start), yEnd: .value("To", point.value)
        )
        .foregroundStyle((point.color ?? series.color).color)
    }

    /// The body of a candle that closed where it opened.
    private func level(at point: ChartPoint) -> some ChartContent {
        let (left, right) = sides(of: point)
        return RuleMark(xStart: left, xEnd: right, y: .value("Close", point.value))
            .lineStyle(StrokeStyle(lineWidth: 1))
            .foregroundStyle((point.color ?? series.color).color)
    }

    private func sides(of point: ChartPoint) -> (PlottableValue<Double>, PlottableValue<Double>) {
        let middle = Double(point.position)
        return (.value("Date", middle - Self.reach), .value("Date", middle + Self.reach))
    }
}

/// The volume traded between two prices, from the left edge: rising days, then falling ones.
struct VolumeBandMarks: ChartContent {
    let band: ChartVolumeBand
    let frame: ChartFrame

    var body: some ChartContent {
        part(from: 0, to: band.rising, in: .rise)
        part(from: band.rising, to: band.rising + band.falling, in: .fall)
    }

    private func part(from start: Double, to end: Double, in color: Color) -> some ChartContent {
        RectangleMark(
            xStart: .value("Volume", frame.position(at: start)),
            xEnd: .value("Volume", frame.position(at: end)),
            yStart: .value("Low", band.prices.lowerBound),
            yEnd: .value("High", band.prices.upperBound)
        )
        .foregroundStyle(color.opacity(0.13))
    }
}

/// One of the user's own trades, as a lettered dot.
struct TradeMark: ChartContent {
    let mark: ChartMark

    var body: some ChartContent {
        PointMark(x: .value("Date", Double(mark.position)), y: .value("Price", mark.value))
            .symbol {
                Text(mark.letter)
                    .font(.system(size: 10, weight: .bold))
                    .foregroundStyle(Color.white)
                    .frame(width: 16, height: 16)
                    .background(mark.color.color, in: Circle())
            }
    }
}

extension Color {
    /// What lies beneath a line of this colour.
    var wash: LinearGradient {
        LinearGradient(colors: [opacity(0.3), opacity(0)], startPoint: .top, endPoint: .bottom)
    }
}
