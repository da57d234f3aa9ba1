# A Postgres server for Sayso, in place of the embedded one. It listens on this machine alone.
#
#   export POSTGRES_PASSWORD=$(openssl rand -hex 16)
#   docker compose up -d
#   sayso config set databaseUrl "postgres://sayso:$POSTGRES_PASSWORD@127.0.0.1:5432/sayso"
services:
  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sayso
      POSTGRES_DB: sayso
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password of your own}
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --username=sayso]
      interval: 5s

volumes:
  postgres:
