.PHONY: ios-check ios-build

# On a Mac the declarations would clash with Apple's own modules, and `make ios-build` is better.
ifeq ($(shell uname),Linux)
test: ios-check
endif

ios-check: debug python-tools ## Check the iOS app's views, project and assets on Linux
	swift format lint --strict --parallel --recursive iOS
	plutil -lint iOS/Info.plist
	scripts/check-ios-views
	$(PYTHON_BIN)/pytest Tests/iOSChecks

ios-build: ## Build the iOS app for the simulator. Needs Xcode
	xcodebuild build -project iOS/Paperfolio.xcodeproj -scheme PaperfolioApp \
		-destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO
