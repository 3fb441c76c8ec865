/// How sharing a chart ended. Each is announced in a toast.
public enum ShareOutcome: String, CaseIterable, Sendable {
    case shared, cancelled, saved, failed

    public var message: String {
        switch self {
        case .shared: "Chart shared"
        case .cancelled: "Sharing cancelled"
        case .saved: "Chart saved as an image"
        case .failed: "Couldn't share the chart"
        }
    }
}
