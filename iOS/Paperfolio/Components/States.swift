import Presentation
import SwiftUI
import ViewModels

/// One part of a screen, with a spinner and an error message of its own.
struct LoadableView<Value, Content: View>: View {
    let state: Loadable<Value>
    let retry: @MainActor () async -> Void
    @ViewBuilder let content: (Value) -> Content

    var body: some View {
        switch state {
        case .loading: FetchingView()
        case .loaded(let value): content(value)
        case .failed(let message): FailureView(message: message, retry: retry)
        }
    }
}

extension LoadableView {
    init(_ loader: Loader<Value>, @ViewBuilder content: @escaping (Value) -> Content) {
        self.init(state: loader.state, retry: { await loader.retry() }, content: content)
    }
}

struct FetchingView: View {
    var body: some View {
        ProgressView(Wording.fetching).frame(maxWidth: .infinity).padding(.vertical, 24)
    }
}

struct FailureView: View {
    let message: String
    let retry: @MainActor () async -> Void

    var body: some View {
        VStack(spacing: 12) {
            Image(systemName: "exclamationmark.triangle")
                .font(.title2)
                .foregroundStyle(.secondary)
                .accessibilityHidden(true)
            Text(message).multilineTextAlignment(.center)
            TaskButton(Wording.retry, action: retry).buttonStyle(.bordered)
        }
        .frame(maxWidth: .infinity)
        .padding(.vertical, 24)
    }
}

/// A stale price, a provider's trouble or a form's refusal. Nothing at all for nil.
struct WarningView: View {
    let text: String?

    var body: some View {
        if let text {
            Label(text, systemImage: "exclamationmark.triangle.fill")
                .font(.footnote)
                .foregroundStyle(Color.caution)
        }
    }
}

/// Why a form was not accepted, which is also spoken as it appears.
struct RefusalView: View {
    let submission: Submission

    var body: some View {
        if let refusal = submission.refusal {
            WarningView(text: refusal)
                .onAppear { AccessibilityNotification.Announcement(refusal).post() }
        }
    }
}

#Preview {
    List {
        FetchingView()
        FailureView(message: Wording.unreachable) {}
        WarningView(text: Wording.offline)
    }
}
