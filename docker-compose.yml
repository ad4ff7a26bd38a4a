# One container on SQLite, at port 3000:     docker compose up -d
# The same rooms on HTTPS_DOMAIN, by Caddy:  docker compose --profile https up -d caddy
# PostgreSQL, two nodes and nginx, at 8080:  docker compose --profile cluster up -d nginx

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-}
  HOST_PASSWORD: ${HOST_PASSWORD:-}
  METRICS: ${METRICS:-}
  DISCORD: ${DISCORD:-}

x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

x-node: &node
  <<: *server
  profiles: [cluster]
  environment:
    <<: *settings
    DATABASE_URL: postgres://open_stakes@postgres/open_stakes
    PGPASSWORD: ${POSTGRES_PASSWORD:-open-stakes}
    TRUST_PROXY: ${TRUST_PROXY:-1}
    # Uploads wait here, on the image's own volume. /tmp is in memory.
    TMPDIR: /data
  depends_on:
    postgres:
      condition: service_healthy

services:
  open-stakes:
    <<: *server
    environment:
      <<: *settings
      TRUST_PROXY: ${TRUST_PROXY:-}
    ports: ['${PORT:-3000}:3000']
    volumes: ['data:/data']

  # It has no published port, so nobody can go round Caddy and forge their address.
  behind-caddy:
    <<: *server
    profiles: [https]
    environment:
      <<: *settings
      PUBLIC_URL: ''
      # Compose's own check for a missing value would stop the other profiles too.
      HTTPS_DOMAIN: ${HTTPS_DOMAIN:-not set}
      TRUST_PROXY: 1
    volumes: ['data:/data']

  caddy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    environment:
      HTTPS_DOMAIN: ${HTTPS_DOMAIN:-}
      UPSTREAM: behind-caddy:3000
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    # The server checks the domain, so that no certificate is asked for with a bad one.
    depends_on:
      behind-caddy: { condition: service_healthy }

  node1: *node
  node2: *node

  postgres:
    image: postgres:15-bookworm
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: open_stakes
      # The database has no published port: only these containers can reach it.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-open-stakes}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=open_stakes]
      interval: 3s
      retries: 20

  nginx:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    ports: ['${CLUSTER_PORT:-8080}:8080']
    volumes: ['./deploy/nginx.conf:/etc/nginx/nginx.conf:ro']
    # nginx looks the nodes up once, so it restarts whenever Compose replaces one.
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }

volumes:
  data:
  certificates:
  postgres:
