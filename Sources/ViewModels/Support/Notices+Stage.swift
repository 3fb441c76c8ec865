import Observation

extension Notices {
    /// A place where notices can be shown: the window, or a sheet. Only the one in front has any,
    /// since a sheet would cover a toast, and an alert cannot be presented from behind one.
    @MainActor @Observable
    public final class Stage {
        struct Reference {
            weak var stage: Stage?
        }

        private let notices: Notices

        public init(of notices: Notices) { self.notices = notices }

        public var toasts: [Toast] { notices.toasts.filter { _ in isInFront } }
        public var alert: Alert? { notices.alert.flatMap { isInFront ? $0 : nil } }

        /// Set to false to dismiss the alert.
        public var showsAlert: Bool {
            get { alert != nil }
            set { if !newValue, isInFront { notices.dismissAlert() } }
        }

        /// Comes to the front.
        public func enter() {
            leave()
            notices.stages.append(Reference(stage: self))
        }

        public func leave() { notices.stages.removeAll { $0.stage == nil || $0.stage === self } }

        private var isInFront: Bool { notices.stages.compactMap(\.stage).last === self }
    }
}
