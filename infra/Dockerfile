# From the top of the repository: docker build -f infra/Dockerfile -t shortwire .
FROM node:20.20.2-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run build && npx --no -- pnpm --filter shortwire deploy --legacy --prod /app

FROM node:20.20.2-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/packages/cli/dist/shortwire.js /usr/local/bin/shortwire && install -d -o node -g node /data
ENV NODE_ENV=production SHORTWIRE_HOST=0.0.0.0 SHORTWIRE_DATA_DIR=/data
# `node`, by its number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 8080 8081
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.SHORTWIRE_API_PORT ?? 8081}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["shortwire"]
CMD ["serve"]
