import Foundation
import MarketData

/// One influence on prices: the whole market's mood, a sector's, or a company's own fortunes.
///
/// Its level is a sum of waves from one day to 512 days long, each as tall as the square root of
/// its length. Over days and months that moves like a random walk, by about 1 a day. Unlike a
/// walk, it never strays far, and any day's level costs the same to find.
struct Factor: Sendable {
    private struct Wave {
        let dice: Dice
        let span: Int
        /// Keeps the waves from all turning on the same days.
        let phase: Int
        let height: Double
    }

    /// Calm and wild spells stretch the waves up to this many days long.
    private static let longestRipple = 16

    private let waves: [Wave]
    private let seasons: Dice
    private let weeks: Dice
    private let hours: Dice

    /// - Parameter seasons: Sets the long calm and wild spells, which all factors share.
    init(_ dice: Dice, seasons: Dice) {
        waves = (0..<10).map { octave in
            let span = 1 << octave
            let phase = Int(dice["phase"][octave].fraction * Double(span))
            return Wave(
                dice: dice["wave"][octave], span: span, phase: phase,
                height: Double(span).squareRoot() / 2)
        }
        self.seasons = seasons
        weeks = dice["weeks"]
        hours = dice["hours"]
    }

    /// The level as `day` begins.
    func level(on day: Day) -> Double {
        let turbulence = turbulence(on: day)
        var level = 0.0
        for wave in waves {
            let height = wave.span <= Self.longestRipple ? wave.height * turbulence : wave.height
            level += height * wave.dice.wave(at: day.ordinal + wave.phase, span: wave.span)
        }
        return level
    }

    /// How wild `day` is: about 1, a half in a calm spell, and 2 or more in a storm.
    func turbulence(on day: Day) -> Double {
        let season = seasons.wave(at: day.ordinal, span: 61)
        let week = weeks.wave(at: day.ordinal, span: 9)
        return exp(0.42 * season + 0.22 * week - 0.14)
    }

    /// The source of the moves within `day`.
    func dice(on day: Day) -> Dice { hours[day.ordinal] }
}
