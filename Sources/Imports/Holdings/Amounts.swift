import MarketData

/// A row's price, value and cost as written, and what they come to in the currency's major unit.
///
/// Bonds are quoted per 100 of face value and London shares in pence, while the totals beside them
/// are usually in dollars and pounds.
struct Amounts {
    struct Written {
        let numeral: Numeral
        /// Nil unless the cell or its heading says.
        let isMinorUnit: Bool?
    }

    let symbol: Symbol
    let shares: Shares
    let unit: Denomination
    var price: Written?
    var value: Written?
    var totalCost: Written?
    var unitCost: Written?
    var commission: Written?
    var isDescribedAsBond = false

    /// Whether the price is a hundred times that of one share, or of one unit of face value.
    var isQuotedPerHundred: Bool {
        if unit.isMinorUnit { return true }
        guard symbol.isCUSIP || symbol.usualDenomination?.isMinorUnit == true else { return false }
        guard let price: Price = price?.numeral.rounded(),
            let value: Money = value?.numeral.rounded(),
            value.isPositive, shares.isPositive
        else { return isDescribedAsBond }
        return (80...125).contains((price * shares).approximation / value.approximation)
    }

    var sharePrice: Price? {
        (perShare(price) ?? total(value)?.magnitude.per(shares.magnitude))?.ifPositive
    }

    /// Nil unless shares are held and the row says what they cost.
    var cost: Money? {
        guard shares.isPositive else { return nil }
        // Some write what they paid as a negative amount.
        if let total = total(totalCost) { return total.magnitude }
        guard let each = perShare(unitCost)?.magnitude.ifPositive else { return nil }
        let fee: Money? = commission?.numeral.rounded()
        return each * shares + (fee?.magnitude ?? .zero)
    }

    private func perShare(_ written: Written?) -> Price? {
        guard let written else { return nil }
        let isHundredfold = unit.isMinorUnit ? written.isMinorUnit ?? true : isQuotedPerHundred
        return written.numeral.shifted(by: isHundredfold || written.isMinorUnit == true ? -2 : 0)
            .rounded()
    }

    private func total(_ written: Written?) -> Money? {
        guard let written, let amount: Money = written.numeral.rounded() else { return nil }
        var isMinorUnit = written.isMinorUnit ?? false
        if written.isMinorUnit == nil, unit.isMinorUnit,
            let each = perShare(unitCost) ?? perShare(price)
        {
            // Beside a price in pence, a total is in whichever unit puts it nearer the shares' worth.
            isMinorUnit =
                amount.magnitude.approximation > 30 * (each * shares).magnitude.approximation
        }
        return isMinorUnit ? written.numeral.shifted(by: -2).rounded() : amount
    }
}
