# Sayso and a Postgres server, reachable from this machine alone. See "Docker" in docs/reference/hosting.md.
#
#   (umask 077; echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >> .env)
#   docker compose up -d --wait
#   docker compose exec sayso sayso link
#
# With Home Assistant beside it, first (see docs/guide/speakers.md):
#
#   printf 'COMPOSE_PROFILES=home\nSAYSO_WYOMING=0.0.0.0:10700\n' >> .env
#
# For Postgres alone, under a Sayso that runs outside Docker:
#
#   docker compose up -d postgres
#   . ./.env && sayso config set databaseUrl "postgres://sayso:$POSTGRES_PASSWORD@127.0.0.1:5432/sayso"
services:
  sayso:
    build: .
    restart: unless-stopped
    # Reaps what MCP servers leave behind, and passes SIGTERM on.
    init: true
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      # The password stays out of the address, where some characters would need escaping.
      SAYSO_DATABASE_URL: postgres://sayso@postgres:5432/sayso
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password of your own}
      SAYSO_TIME_ZONE: ${SAYSO_TIME_ZONE:-}
      SAYSO_WYOMING: ${SAYSO_WYOMING:-}
      # A connection to a published port comes from the network's gateway.
      SAYSO_WYOMING_CLIENTS: &gateway ${SAYSO_SUBNET:-172.29.96}.1
    extra_hosts: ["host.docker.internal:host-gateway"]
    ports:
      - 127.0.0.1:7296:7296
      - 127.0.0.1:${WYOMING_PORT:-10700}:10700
    volumes:
      - home:/data
      - models:/models
    logging:
      driver: local
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    # By default Postgres logs a failed statement, and the values that it failed on.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_min_messages=log, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: sayso
      POSTGRES_DB: sayso
      POSTGRES_PASSWORD: *password
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5432}:5432
    volumes:
      - postgres:/var/lib/postgresql/data
    logging:
      driver: local
    healthcheck:
      # Over TCP, because the image first runs a server that listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sayso]
      interval: 5s
      start_period: 60s

  home-assistant:
    profiles: [home]
    image: ghcr.io/home-assistant/home-assistant:stable
    restart: unless-stopped
    # It finds devices and satellites by multicast. Unlike the rest, it is reachable from your network.
    network_mode: host
    environment:
      TZ: ${SAYSO_TIME_ZONE:-UTC}
    volumes:
      - home-assistant:/config
    logging:
      driver: local

networks:
  default:
    ipam:
      config:
        - subnet: ${SAYSO_SUBNET:-172.29.96}.0/24
          gateway: *gateway

volumes:
  home:
  home-assistant:
  models:
  postgres:
