FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# From Node 22 SQLite comes prebuilt, so no package needs a script or a compiler.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund && rm -r dist/cache

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/bin/rackful.js && ln -s /app/dist/bin/rackful.js /usr/local/bin/rackful
RUN mkdir /data && chown node /data
USER node
ENV RACKFUL_HOME=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 8080}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["rackful", "serve"]
