import Brokerage

/// A file that an account can be saved as.
public enum ExportChoice: String, CaseIterable, Identifiable, Sendable {
    case positions, activity, account

    public static let sectionTitle = "Import and Export"

    public var id: String { rawValue }

    public var title: String {
        switch self {
        case .positions: "Export Positions"
        case .activity: "Export Activity"
        case .account: "Export Account"
        }
    }

    public var summary: String {
        switch self {
        case .positions: "Holdings and cash, as CSV"
        case .activity: "Orders, fills, dividends and splits, as CSV"
        case .account: "Everything, as JSON that imports again"
        }
    }

    package var format: ExportFormat {
        switch self {
        case .positions: .positions
        case .activity: .activity
        case .account: .account
        }
    }
}
