import Presentation
import SwiftUI
import ViewModels

/// A price whose changed digits roll in from above, in the colour of the move.
struct PriceLabelView: View {
    enum Style {
        /// Large and bold, with the currency sign and the decimals smaller and raised.
        case headline
        case row
        case footnote
    }

    private let price: PriceLabel
    private let style: Style

    @State private var model: PriceLabelModel
    @ScaledMetric(relativeTo: .largeTitle) private var size: CGFloat = 36
    @Environment(\.accessibilityReduceMotion) private var reduceMotion

    init(_ price: PriceLabel, style: Style = .row) {
        self.price = price
        self.style = style
        model = PriceLabelModel(price)
    }

    var body: some View {
        HStack(alignment: .firstTextBaseline, spacing: 0) {
            text(model.label.currencySign, isMinor: true)
            ForEach(model.label.glyphs) { glyph in
                ZStack { digit(glyph) }.clipped()
            }
        }
        .foregroundStyle(Color.primary)
        .fixedSize()
        .animation(
            reduceMotion ? nil : .easeOut(duration: PriceLabel.rollSeconds), value: model.label
        )
        .dynamicTypeSize(...DynamicTypeSize.accessibility3)
        .onChange(of: price.text) { model.show(price) }
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(price.text)
    }

    /// A digit that rolls is a new view for each price, which is what makes it come in.
    private func digit(_ glyph: PriceLabel.Glyph) -> some View {
        let isFading = model.tint == .flat
        return text(String(glyph.character), isMinor: glyph.isDecimal)
            .foregroundStyle(glyph.isChanged && !isFading ? model.tint.color : Color.primary)
            .contentTransition(.identity)
            .animation(isFading ? .easeOut(duration: 0.5) : nil, value: model.tint)
            .id(glyph.rolls ? model.label.text : "")
            .transition(
                .asymmetric(
                    insertion: glyph.rolls ? .move(edge: .top) : .identity, removal: .identity))
    }

    private func text(_ characters: String, isMinor: Bool) -> Text {
        let text = Text(characters).monospacedDigit()
        switch style {
        case .row:
            return text.font(.body.weight(.semibold))
        case .footnote:
            return text.font(.footnote.weight(.semibold))
        case .headline:
            return text.font(.system(size: isMinor ? size * 0.6 : size, weight: .bold))
                .baselineOffset(isMinor ? size * 0.28 : 0)
        }
    }
}

#Preview {
    Sample { workspace in
        PriceLabelView(workspace.portfolio.screen.total, style: .headline)
    }
}
