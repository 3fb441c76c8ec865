import Foundation

/// A study with its period. The "Change" button is enabled while the one picked differs from the
/// one shown.
package struct StudySelection: Hashable, Sendable {
    package struct InvalidPeriod: Error, Hashable, Sendable {
        package var message: String {
            let periods = ChartStudy.periods
            return "Please enter a period from \(periods.lowerBound) to \(periods.upperBound) days"
        }
    }

    package let study: ChartStudy
    /// In days. Nil for the price alone.
    package let period: Int?

    package init(_ study: ChartStudy = .price) {
        self.study = study
        period = study.defaultPeriod
    }

    /// - Parameter text: The period as it was typed. Blank stands for the study's default.
    package init(_ study: ChartStudy, period text: String) throws(InvalidPeriod) {
        let digits = text.trimmingCharacters(in: .whitespaces)
        guard study != .price, !digits.isEmpty else {
            self.init(study)
            return
        }
        guard let period = Int(digits), ChartStudy.periods.contains(period) else {
            throw InvalidPeriod()
        }
        self.init(study: study, days: period)
    }

    private init(study: ChartStudy, days: Int) {
        self.study = study
        period = days
    }
}
