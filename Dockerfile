# Untried: this has not been built or run. See docs/cloud.md.

FROM swift:6.3-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends make
WORKDIR /source
COPY . .
RUN make deb

# The package brings its own list of what it needs, and the user paperfolio.
FROM debian:bookworm-slim
COPY --from=build /source/.build/deb/paperfolio_*.deb /tmp/
RUN apt-get update \
    && apt-get install --yes --no-install-recommends /tmp/paperfolio_*.deb \
    && rm -rf /var/lib/apt/lists/* /tmp/paperfolio_*.deb
USER paperfolio
ENV PAPERFOLIO_HOST=0.0.0.0 PAPERFOLIO_DATA=/var/lib/paperfolio
EXPOSE 8080
ENTRYPOINT ["paperfolio"]
CMD ["serve"]
