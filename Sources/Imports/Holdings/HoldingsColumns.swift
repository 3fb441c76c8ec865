/// Which column of a table of holdings means what.
struct HoldingsColumns {
    let header: Header
    let symbol: Column
    let quantity: Column
    let name: Column?
    let price: Column?
    let value: Column?
    let totalCost: Column?
    let unitCost: Column?
    let commission: Column?
    let currency: Column?
    let exchange: Column?
    let assetType: Column?
    /// Whether a lot was bought or sold, or is long or short.
    let side: Column?
    let tradeDate: Column?
    let priceDate: Column?
    let priceTime: Column?
    /// Whether these are the columns that Paperfolio itself writes, which need no interpreting.
    let areOurs: Bool

    /// Nil unless the header has a symbol and a quantity.
    init?(_ header: Header) {
        guard let symbol = header[Self.symbols], let quantity = header[Self.quantities] else {
            return nil
        }
        self.header = header
        self.symbol = symbol
        self.quantity = quantity
        name = header[Self.names].flatMap { $0 == symbol ? nil : $0 }
        price = header[Self.prices]
        value = header[Self.values]
        totalCost = header[Self.totalCosts]
        unitCost = header[Self.unitCosts]
        commission = header["commission commissions fee fees"]
        currency = header[Self.currencies]
        exchange = header["exchange listingexchange market"]
        assetType = header["securitytype assettype assetclass type"]
        side = header["transactiontype side longshort direction positiontype"]
        tradeDate = header["tradedate purchasedate dateacquired acquired buydate datebought date"]
        // A plain "Date" is the day of purchase, unless another column is.
        let quoted = header.has("tradedate") ? header["date"] : nil
        priceDate = header["pricetime pricedate quotetime quotedate asof asofdate"] ?? quoted
        priceTime = header["time"]
        areOurs = HoldingsFile.headings.allSatisfy { header.has(Headings(stringLiteral: $0)) }
    }

    var numeric: [Column?] { [quantity, price, value, totalCost, unitCost, commission] }

    /// Whether a row names enough columns to be the header of some table, of whatever kind.
    static func isHeader(_ header: Header) -> Bool {
        header.has(symbols) && header.has(quantities) || header.has(transactionsOnly)
            || header.has(actions) && (header.has(quantities) || header.has(symbols))
    }

    /// Whether the rows under `header` are things that happened, not things that are held.
    static func listsTransactions(_ header: Header, rows: some Sequence<Table.Row>) -> Bool {
        // Yahoo's lots have a transaction type, but they are the whole portfolio.
        if header.has("currentprice"), header.has("purchaseprice") { return false }
        if header.has(transactionsOnly) { return true }
        return header.columns.filter { actions.keys.contains($0.key) }.prefix(5).contains {
            column in
            let words = Set(rows.prefix(200).flatMap { $0[column].words })
            // Beside "hold", buy and sell are opinions.
            return !words.isDisjoint(with: tradeWords) && !words.contains("hold")
        }
    }

    /// Says what the likeliest header among `rows` lacks.
    static func fault(in rows: some Sequence<Table.Row>) -> ImportError {
        for header in rows.lazy.compactMap(Header.init) {
            if header.has("close closelast adjclose"), header.has("date timestamp time") {
                return ImportError(
                    "This is a price history, not a list of holdings. Export your positions instead.",
                    line: header.line)
            } else if header.has(symbols) {
                return ImportError(
                    "No column holds quantities. Head one \"Shares\" or \"Quantity\".",
                    line: header.line)
            } else if header.has(quantities) {
                return ImportError(
                    "No column holds symbols. Head one \"Symbol\" or \"Ticker\".", line: header.line
                )
            }
        }
        return ImportError(
            "No header names a symbol and a quantity. Start the table with a row such as "
                + "\"Symbol,Shares\".")
    }

    private static let symbols: Headings = """
        symbol ticker tickersymbol stocksymbol stockticker symbolcusip symbolticker tickercode sym
        symbols tickers symbole simbolo epic stockcode code instrument stock security
        """
    private static let quantities: Headings = """
        quantity qty shares numberofshares noofshares numshares ofshares sharesowned sharesheld
        sharecount totalshares sharequantity quantityheld units unitsheld position stuck anzahl
        quantite cantidad aantal
        """
    private static let names: Headings = """
        name companyname company securityname investmentname stockname fundname securitydescription
        description bezeichnung nom nombre security stock
        """
    private static let prices: Headings = """
        currentprice lastprice marketprice latestprice shareprice price pricepershare priceshare
        unitprice last markprice closeprice closingprice close kurs cours precio
        """
    private static let values: Headings = """
        marketvalue mktval mktvalue currentvalue endingvalue totalvalue positionvalue value wert
        """
    private static let totalCosts: Headings = """
        costbasistotal totalcostbasis totalcost costtotal bookcost bookvalue amountinvested invested
        totalinvested totalpaid costbasis cost
        """
    private static let unitCosts: Headings = """
        purchaseprice costpershare costshare costbasispershare costbasisshare averagecostbasis
        averagecost avgcost avgcostbasis avgcostshare averageprice avgprice averagebuyprice
        avgbuyprice unitcost costprice buyprice pricepaid entryprice boughtat kaufkurs
        einstandskurs
        """
    private static let currencies: Headings = """
        currency ccy curr currencycode currencyprimary pricecurrency quotecurrency tradingcurrency
        localcurrency instrumentcurrency wahrung devise moneda
        """
    private static let transactionsOnly: Headings = """
        transactiontype transcode transactiondate transactioncurrency buysell orderid settledate
        settlementdate activitydate rundate valutadatum
        """
    private static let actions: Headings = "action type typ side activity transaction operation"
    private static let tradeWords: Set = [
        "buy", "sell", "bought", "sold", "purchase", "sale", "deposit", "withdrawal", "reinvest",
        "kauf", "verkauf",
    ]
}

extension ImportError {
    static func transactions(line: Int?) -> ImportError {
        ImportError(
            "This is a list of transactions, not of holdings. Export your positions instead.",
            line: line)
    }
}
