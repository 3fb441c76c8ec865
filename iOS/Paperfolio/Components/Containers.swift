import Presentation
import SwiftUI

/// What a section of an inset grouped list looks like, for screens that are not lists.
struct Card<Content: View>: View {
    var title: String?
    @ViewBuilder let content: Content

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            if let title { Heading(title) }
            VStack(alignment: .leading, spacing: 12) { content }
                .frame(maxWidth: .infinity, alignment: .leading)
                .padding()
                .background(Color.card, in: RoundedRectangle(cornerRadius: 14))
        }
    }
}

struct Heading: View {
    private let title: String

    init(_ title: String) { self.title = title }

    var body: some View {
        Text(title)
            .font(.title3.bold())
            .foregroundStyle(Color.primary)
            .textCase(nil)
            .accessibilityAddTraits(.isHeader)
    }
}

/// The frame of every sheet: a title, a close button at top left, and the notices.
struct SheetFrame<Content: View>: View {
    let title: String
    @ViewBuilder let content: Content

    @Environment(\.dismiss) private var dismiss

    var body: some View {
        NavigationStack {
            content
                .navigationTitle(title)
                .navigationBarTitleDisplayMode(.inline)
                .toolbar {
                    ToolbarItem(placement: .cancellationAction) {
                        Button(Wording.close, systemImage: "xmark") { dismiss() }
                            .keyboardShortcut(.cancelAction)
                    }
                }
        }
        .showsNotices()
    }
}

extension View {
    /// A strip along the bottom. Its text stops growing before it would crowd out the screen.
    func bottomBar() -> some View {
        padding(.horizontal)
            .padding(.vertical, 8)
            .background(.bar)
            .overlay(alignment: .top) { VStack { Divider() } }
            .dynamicTypeSize(...DynamicTypeSize.accessibility1)
    }

    /// For symbols, names and addresses, which the keyboard must not correct.
    func verbatimInput() -> some View {
        autocorrectionDisabled().textInputAutocapitalization(.never)
    }
}
