import HTTPServing

extension Parameters {
    /// The case that a parameter names, or nil if there is no such parameter.
    func choice<Choice: CaseIterable & RawRepresentable<String>>(
        _ name: String
    ) throws(HTTPError) -> Choice? {
        guard let text = self[name] else { return nil }
        guard let choice = Choice(rawValue: text) else {
            let choices = Choice.allCases.map(\.rawValue).joined(separator: ", ")
            throw .badRequest("The \(name) must be one of \(choices)")
        }
        return choice
    }
}
