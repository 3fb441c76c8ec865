import Presentation
import SwiftUI
import ViewModels

struct TradeView: View {
    @Bindable var model: TradeModel

    @FocusState private var isTypingAmount: Bool
    @ScaledMetric(relativeTo: .largeTitle) private var amountSize: CGFloat = 56

    var body: some View {
        ZStack {
            if let confirmation = model.confirmation {
                ConfirmationView(confirmation: confirmation, badge: model.sheet.badge)
                    .showsNotices()
            } else {
                SheetFrame(title: HoldingSummary.trade) { form(model.sheet) }
            }
        }
        .sensoryFeedback(.success, trigger: model.confirmation)
    }

    private func form(_ sheet: TradeSheet) -> some View {
        Form {
            Section {
                amount(sheet)
            } header: {
                VStack(alignment: .leading, spacing: 6) {
                    Heading(sheet.title)
                    BadgeView(badge: sheet.badge)
                }
            } footer: {
                Footnote(sheet.note)
            }
            OrderTermsSections(form: $model.form, pricePlaceholder: sheet.pricePlaceholder)
        }
        .scrollDismissesKeyboard(.interactively)
        .safeAreaInset(edge: .bottom) { buttons(sheet) }
        .onAppear { isTypingAmount = true }
    }

    private func amount(_ sheet: TradeSheet) -> some View {
        VStack(alignment: .trailing, spacing: 4) {
            HStack(alignment: .firstTextBaseline) {
                TextField(TradeSheet.amountPlaceholder, text: $model.form.amount)
                    .font(.system(size: amountSize, weight: .light))
                    .minimumScaleFactor(0.5)
                    .keyboardType(.decimalPad)
                    .focused($isTypingAmount)
                    .accessibilityLabel(TradeSheet.amountLabel)
                Text(sheet.unit).font(.title2)
            }
            Text(sheet.estimate).font(.subheadline).monospacedDigit()
        }
    }

    private func buttons(_ sheet: TradeSheet) -> some View {
        VStack(spacing: 4) {
            Footnote(sheet.available)
            Footnote(sheet.sellable)
            HStack(spacing: 12) {
                ForEach(TradeSide.allCases) { button(for: $0) }
            }
            .padding(.top, 4)
        }
        .multilineTextAlignment(.center)
        .bottomBar()
    }

    private func button(for side: TradeSide) -> some View {
        Button {
            Task { await model.place(side) }
        } label: {
            ZStack {
                if model.placing == side { ProgressView() } else { Text(side.title) }
            }
            .font(.headline)
            .frame(maxWidth: .infinity)
        }
        .buttonStyle(.borderedProminent)
        .buttonBorderShape(.capsule)
        .controlSize(.large)
        .tint(Color.riseFill)
        .disabled(!model.canPlace)
        .accessibilityLabel(side.title)
    }
}

/// Everything beyond a market order for a number of shares.
private struct OrderTermsSections: View {
    @Binding var form: TradeForm
    let pricePlaceholder: String

    var body: some View {
        Section {
            Picker(TradeUnit.title, selection: $form.unit) {
                ForEach(TradeUnit.allCases) { Text($0.title).tag($0) }
            }
            .pickerStyle(.segmented)
            Picker(OrderType.title, selection: $form.type) {
                ForEach(OrderType.allCases) { Text($0.title).tag($0) }
            }
            if form.type.takesStop { number(TradeSheet.stopTitle, pricePlaceholder, $form.stop) }
            if form.type.takesLimit { number(TradeSheet.limitTitle, pricePlaceholder, $form.limit) }
            if form.type.takesTrail { trail }
        } footer: {
            Text(form.type.explanation)
        }
        if form.type.takesDuration {
            Section {
                Picker(OrderDuration.title, selection: $form.duration) {
                    ForEach(OrderDuration.allCases) { Text($0.title).tag($0) }
                }
            } footer: {
                Text(form.duration.explanation)
            }
        }
    }

    private var trail: some View {
        HStack {
            number(TradeSheet.trailTitle, TradeSheet.trailPlaceholder, $form.trail)
            Picker(TrailUnit.title, selection: $form.trailUnit) {
                ForEach(TrailUnit.allCases) { Text($0.title).tag($0) }
            }
            .pickerStyle(.segmented)
            .fixedSize()
        }
    }

    private func number(_ title: String, _ placeholder: String, _ text: Binding<String>)
        -> some View
    {
        FieldRow(title: title) { TextField(placeholder, text: text).keyboardType(.decimalPad) }
    }
}

#Preview {
    Sample { TradeView(model: $0.stock(StockRoute("MSFT")).newTrade()) }
}
