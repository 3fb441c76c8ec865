import Foundation

extension FixedPoint {
    /// - Throws: `DecodingError.dataCorrupted` with a ``DecimalError`` as its underlying error.
    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        do {
            try self.init(exactly: container.decodeDecimalText())
        } catch {
            throw DecodingError.dataCorrupted(
                .init(
                    codingPath: decoder.codingPath, debugDescription: error.description,
                    underlyingError: error))
        }
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(description)
    }
}

extension SingleValueDecodingContainer {
    /// The digits of a JSON string or number. `Decimal` keeps those that `Double` would lose.
    package func decodeDecimalText() throws(DecimalError) -> String {
        if let text = try? decode(String.self) { return text }
        guard let number = try? decode(Decimal.self) else { throw .notANumber }
        return number.description
    }
}
