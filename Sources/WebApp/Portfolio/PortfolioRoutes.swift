import HTTPServing

extension Pages {
    var portfolioRoutes: [Route] { [] }
}
