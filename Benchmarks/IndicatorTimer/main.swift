// Prints the median time, in seconds, that all the indicators take over a price file.

import Foundation
import Imports
import Indicators

let file = try PriceFile(data: Data(contentsOf: URL(filePath: CommandLine.arguments[1])))
let prices = PriceColumns(file.history.bars)
let times = (0..<1001).map { _ in
    ContinuousClock().measure {
        for indicator in Indicator.allCases {
            precondition(!indicator.values(over: prices).isEmpty)
        }
    }
}
print(times.sorted()[times.count / 2] / .seconds(1))
