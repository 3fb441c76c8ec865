import SwiftUI
import UIKit

// These are UIKit's, since a `DragGesture` would take vertical drags from the page as well.

/// A finger that rests and then slides. Reports where it is, and nil when it lifts.
struct Hold: UIGestureRecognizerRepresentable {
    let report: (_ x: CGFloat?) -> Void

    func makeUIGestureRecognizer(context: Context) -> UILongPressGestureRecognizer {
        let recognizer = UILongPressGestureRecognizer()
        recognizer.minimumPressDuration = 0.2
        return recognizer
    }

    func handleUIGestureRecognizerAction(
        _ recognizer: UILongPressGestureRecognizer, context: Context
    ) {
        report(recognizer.isUnderWay ? context.converter.localLocation.x : nil)
    }
}

/// A drag that starts sideways. Reports nil when it ends.
struct SidewaysDrag: UIGestureRecognizerRepresentable {
    struct Touch {
        let x: CGFloat
        /// To the right of where it began.
        let distance: CGFloat
    }

    final class Coordinator: NSObject, UIGestureRecognizerDelegate {
        func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
            guard let pan = recognizer as? UIPanGestureRecognizer else { return false }
            let velocity = pan.velocity(in: pan.view)
            return abs(velocity.x) > abs(velocity.y)
        }
    }

    let report: (Touch?) -> Void

    func makeCoordinator(converter: CoordinateSpaceConverter) -> Coordinator { Coordinator() }

    func makeUIGestureRecognizer(context: Context) -> UIPanGestureRecognizer {
        let recognizer = UIPanGestureRecognizer()
        recognizer.maximumNumberOfTouches = 1
        recognizer.allowedScrollTypesMask = .continuous
        recognizer.delegate = context.coordinator
        return recognizer
    }

    func handleUIGestureRecognizerAction(_ recognizer: UIPanGestureRecognizer, context: Context) {
        let touch = Touch(
            x: context.converter.localLocation.x,
            distance: recognizer.translation(in: recognizer.view).x)
        report(recognizer.isUnderWay ? touch : nil)
    }
}

extension UIGestureRecognizer {
    fileprivate var isUnderWay: Bool { state == .began || state == .changed }
}
