FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# Packing installs the workspace and builds it. The package needs only its native SQLite driver.
RUN npm pack --silent
RUN npm install --prefix /app --omit=dev --no-audit --no-fund ./open-stakes-*.tgz

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
ENV PATH=/app/node_modules/.bin:$PATH
COPY --from=build /app/node_modules /app/node_modules
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["open-stakes"]
