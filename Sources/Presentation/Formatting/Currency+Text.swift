import MarketData

// Numbers and dates are written by hand, in US English, so that every platform shows the same.

extension Currency {
    /// What stands before an amount. A currency with no sign of its own uses its code.
    package var sign: String { Self.signs[code] ?? code + "\u{A0}" }

    /// How many decimals its amounts have.
    package var decimals: Int {
        switch code {
        case "JPY", "KRW", "CLP", "ISK", "VND": 0
        case "BHD", "JOD", "KWD", "OMR", "TND": 3
        default: 2
        }
    }

    private static let signs = [
        "USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹", "KRW": "₩", "ILS": "₪",
        "CNY": "CN¥", "CAD": "CA$", "AUD": "A$", "NZD": "NZ$", "HKD": "HK$", "SGD": "S$",
        "TWD": "NT$", "BRL": "R$", "MXN": "MX$",
    ]
}
