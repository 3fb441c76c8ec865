import Presentation
import SwiftUI
import UIKit
import ViewModels

struct CurrentSegment: View {
    let model: StockModel

    var body: some View {
        Card {
            LoadableView(state: model.table, retry: model.refresh) { table in
                ForEach(table.rows) { row in
                    if row.id != table.rows.first?.id { Divider() }
                    SplitRow {
                        Text(row.name).foregroundStyle(.secondary)
                    } trailing: {
                        TrendText(row.text, trend: row.trend, spoken: row.spoken)
                    }
                    .font(.subheadline)
                    .accessibilityElement(children: .combine)
                }
            }
        }
        Card {
            StudyPicker(model: model.currentChart)
            StockChartView(model: model.currentChart)
            Footnote(model.currentChart.shownStudy.explanation)
            ShareChartButton(model: model.currentChart)
        }
    }
}

private struct StudyPicker: View {
    @Bindable var model: ChartModel

    var body: some View {
        SplitRow {
            HStack {
                Picker(ChartWording.study, selection: $model.study) {
                    ForEach(ChartStudy.allCases) { Text($0.title).tag($0) }
                }
                .pickerStyle(.menu)
                .fixedSize()
                if model.takesPeriod {
                    TextField(ChartWording.period, text: $model.period)
                        .keyboardType(.numberPad)
                        .textFieldStyle(.roundedBorder)
                        .frame(maxWidth: 72)
                        .accessibilityLabel(ChartWording.period)
                }
            }
        } trailing: {
            Button(ChartWording.change) { model.changeStudy() }
                .buttonStyle(.bordered)
                .disabled(!model.canChangeStudy)
        }
    }
}

private struct ShareChartButton: View {
    let model: ChartModel

    @State private var picture: UIImage?

    var body: some View {
        Button(ChartWording.share, systemImage: "square.and.arrow.up") { share() }
            .disabled(model.state.value == nil)
            .shareSheet(item: $picture, content: { $0 }, onEnd: { model.didShare($0) })
    }

    private func share() {
        guard let frame = model.state.value else { return }
        let renderer = ImageRenderer(content: ChartPicture(frame: frame, credit: model.credit))
        renderer.scale = 2
        picture = renderer.uiImage
        if picture == nil { model.didShare(.failed) }
    }
}

/// The chart as it is shared, saying whose prices it shows.
private struct ChartPicture: View {
    let frame: ChartFrame
    let credit: String

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            Heading(frame.title)
            ReadoutView(readout: frame.heading)
            ChartPanes(frame: frame, gutter: 56).frame(height: 340)
            Footnote(credit)
        }
        .padding(24)
        .frame(width: 600)
        .background(Color.white)
        .environment(\.colorScheme, .light)
    }
}
