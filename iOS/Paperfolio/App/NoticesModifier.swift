import Presentation
import SwiftUI
import ViewModels

extension View {
    /// Shows the toasts and the alert here, whenever no sheet stands in front of this view.
    func showsNotices() -> some View { modifier(NoticesModifier()) }
}

private struct NoticesModifier: ViewModifier {
    @Environment(AppModel.self) private var app

    func body(content: Content) -> some View {
        content.overlay(alignment: .top) { StageView(of: app.notices) }
    }
}

private struct StageView: View {
    @State private var stage: Notices.Stage
    @Environment(\.accessibilityReduceMotion) private var reduceMotion

    init(of notices: Notices) { stage = Notices.Stage(of: notices) }

    var body: some View {
        VStack(spacing: 8) {
            ForEach(stage.toasts) { toast in
                Text(toast.text)
                    .font(.subheadline.weight(.medium))
                    .multilineTextAlignment(.center)
                    .padding(.horizontal, 18)
                    .padding(.vertical, 12)
                    .background(.thickMaterial, in: RoundedRectangle(cornerRadius: 22))
                    .shadow(color: .black.opacity(0.15), radius: 12, y: 4)
                    .transition(transition)
                    .onAppear { AccessibilityNotification.Announcement(toast.text).post() }
            }
        }
        .padding()
        .animation(.default, value: stage.toasts)
        .allowsHitTesting(false)
        .onAppear { stage.enter() }
        .onDisappear { stage.leave() }
        .alert(
            stage.alert?.title ?? "", isPresented: Bindable(stage).showsAlert,
            presenting: stage.alert
        ) { alert in
            if let retry = alert.retry {
                Button(Wording.retry) { Task { await retry() } }
            }
            Button(Wording.ok, role: .cancel) {}
        } message: { alert in
            Text(alert.message)
        }
    }

    private var transition: AnyTransition {
        guard !reduceMotion else { return .opacity }
        return .asymmetric(insertion: .move(edge: .top).combined(with: .opacity), removal: .opacity)
    }
}
