import Feeds
import MarketData
import TestSupport

/// A small folder of made-up prices for the first days of March 2010. AAPL splits 4-for-1 on the
/// 4th and pays a dividend on the 5th, OLD stops trading on the 2nd, and NEW starts on the 4th
/// and trades on Saturday the 6th.
struct PriceFolder {
    static let header = "Date,Open,High,Low,Close,Volume,Ex-Dividend,Split Ratio\n"

    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        try write(
            "AAPL.csv",
            """
            2010-03-01,396,402,395,400,1000,0,1
            2010-03-02,401,412,400,410,1100,0,1
            2010-03-03,410,441,409,440,1200,0,1
            2010-03-04,110,112,109,111,5000,0,4
            2010-03-05,111,111,104,105,6000,0.25,1
            """)
        try write("OLD.csv", "2010-03-01,9,9,8,8,70,0,1\n2010-03-02,8,8,5,6,90000,0,1")
        try write("NEW.csv", "2010-03-04,20,25,20,24,300,0,1\n2010-03-06,24,31,24,30,400,0,1")
    }

    func write(_ name: String, _ rows: String) throws {
        try folder.write(Self.header + rows, to: name)
    }

    func source() throws -> HistoryFolder { try HistoryFolder(url: folder.url) }

    /// Reads every file first, so the market outlives the folder.
    func market(on date: Day) async throws -> any MarketFeed {
        let source = try source()
        _ = await source.problems()
        return withExtendedLifetime(folder) { HistoryMarket(source: source, date: date) }
    }
}
