# The server with its site. docs/host/hosting.md says how to run it.
FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local /usr/local
WORKDIR /ringside
COPY . .
RUN cargo xtask dist

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -r /var/lib/apt/lists \
    && useradd --system ringside && install -d -o ringside -m 700 /data
COPY --from=build /ringside/dist/ringside /usr/local/bin/
USER ringside
ENV RINGSIDE_DATA=/data
VOLUME /data
EXPOSE 80 443 8420
ENTRYPOINT ["ringside"]
CMD ["serve", "--addr", "0.0.0.0:8420"]
