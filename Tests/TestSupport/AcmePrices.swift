extension TemporaryFolder {
    /// A history market of two made-up weeks, from Monday 6 January 2020. ACME closes at $100 on
    /// the first day and $1 higher on each one after, and SPY stays at $300.
    package static func acmePrices() throws -> TemporaryFolder {
        let days = ["06", "07", "08", "09", "10", "13", "14", "15", "16", "17"]
        func file(close: (Int) -> Int) -> String {
            days.enumerated().reduce("date,open,high,low,close,volume\n") { text, day in
                let price = close(day.offset)
                return text + "2020-01-\(day.element),\(price),\(price),\(price),\(price),1000\n"
            }
        }
        let folder = try TemporaryFolder()
        try folder.write(file { 100 + $0 }, to: "ACME.csv")
        try folder.write(file { _ in 300 }, to: "SPY.csv")
        return folder
    }
}
