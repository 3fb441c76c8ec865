import Presentation
import SwiftUI
import UIKit

extension View {
    /// Presents the system's share sheet while there is an `item`. Unlike `ShareLink`, it can say
    /// how the sharing ended.
    ///
    /// - Parameter content: What to share of the item, which is held until the sheet is done.
    func shareSheet<Item>(
        item: Binding<Item?>, content: @escaping (Item) -> Any,
        onEnd: @escaping (ShareOutcome) -> Void = { _ in }
    ) -> some View {
        background { SharePresenter(item: item, content: content, onEnd: onEnd) }
    }
}

private struct SharePresenter<Item>: UIViewControllerRepresentable {
    final class Coordinator {
        var isPresenting = false
    }

    @Binding var item: Item?
    let content: (Item) -> Any
    let onEnd: (ShareOutcome) -> Void

    func makeCoordinator() -> Coordinator { Coordinator() }
    func makeUIViewController(context: Context) -> UIViewController { UIViewController() }

    func updateUIViewController(_ host: UIViewController, context: Context) {
        let coordinator = context.coordinator
        guard let shared = item, !coordinator.isPresenting else { return }
        coordinator.isPresenting = true
        let sheet = UIActivityViewController(
            activityItems: [content(shared)], applicationActivities: nil)
        if let popover = sheet.popoverPresentationController {
            popover.sourceView = host.view
            popover.permittedArrowDirections = []
            // The host may fill the window, and leave no room beside it.
            popover.canOverlapSourceViewRect = true
        }
        sheet.completionWithItemsHandler = { _, isShared, _, error in
            withExtendedLifetime(shared) { item = nil }
            coordinator.isPresenting = false
            onEnd(error != nil ? .failed : isShared ? .shared : .cancelled)
        }
        host.present(sheet, animated: true)
    }
}
