.PHONY: phone

phone: build ## Serve on the local network with sign-in, and print the address as a QR code
	@exec $(RELEASE_BINARY) serve --host 0.0.0.0 --qr $(SERVE_FLAGS)
