# Adds PostgreSQL: docker compose -f compose.yaml -f compose.postgres.yaml up -d
services:
  rackful:
    environment:
      DATABASE_URL: postgres://rackful:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to letters and digits}@postgres/rackful
    depends_on:
      postgres:
        condition: service_healthy
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rackful
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, since the server that sets a new database up listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rackful]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  postgres:
