import Brokerage

/// Words that more than one screen uses.
public enum Wording {
    public static let appName = "Paperfolio"
    package static let tagline = "Follow any stock, and trade it with virtual money."

    public static let fetching = "Fetching Data..."
    public static let retry = "Retry"
    public static let ok = "OK"
    public static let close = "Close"
    public static let done = "Done"
    package static let delete = "Delete"
    public static let refresh = "Refresh"
    public static let notAvailable = "Not available"

    public static let unreachable = "Can't reach the server. Check your connection."
    package static let unreadable = "The server's reply could not be read."
    public static let offline =
        "You're offline. These are the last prices seen, and trading is off."
    package static let failureTitle = "Something went wrong"
    package static let notFoundTitle = "Not found"

    /// Names the cause of an error, fit to show.
    package static func message(for error: any Error) -> String {
        (error as? BrokerError)?.detail ?? failureTitle
    }
}
