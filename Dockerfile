# See "Docker" in docs/reference/hosting.md. The native modules need glibc, which rules out Alpine.
FROM node:24-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
# The --include replaces the one in .npmrc, which would keep the development packages.
RUN npm run prepare && npm prune --omit=dev --include=prod --ignore-scripts
# The image has no GPU drivers, and these are half of its size.
RUN rm -rf node_modules/@node-llama-cpp/*-cuda* node_modules/@node-llama-cpp/*-vulkan
# What an installed package holds, beside its dependencies.
RUN mkdir /sayso && mv node_modules package.json LICENSE /sayso \
  && cp -r --parents $(node -p "require('/sayso/package.json').files.join(' ')") /sayso

FROM node:24-trixie-slim
COPY --from=build /sayso /opt/sayso
# A new volume takes the owner and mode of the folder that it covers.
RUN ln -s /opt/sayso/bin/sayso.js /usr/local/bin/sayso && install -d -o node -g node -m 700 /data /models
USER node
WORKDIR /data
ENV SAYSO_HOME=/data SAYSO_MODELS=/models
VOLUME ["/data", "/models"]
EXPOSE 7296
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:7296/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["sayso", "serve", "--container"]
