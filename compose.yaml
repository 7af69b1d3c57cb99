# formagent with two workers, PostgreSQL and Redis. docs/hosting/scaling.md explains it.
services:
  formagent:
    build: .
    command: [formagent, serve, --workers, "2"]
    environment:
      DATABASE_URL: postgres://formagent:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/formagent
      REDIS_URL: redis://redis
      FORMAGENT_PUBLIC_URL: ${FORMAGENT_PUBLIC_URL:-http://127.0.0.1:8000}
      # Passed on if they are set in your shell, or in a file .env beside this one.
      ALL_PROXY:
      EMAIL_FROM:
      EMAIL_URL:
      FORMAGENT_BUILTIN_HELP:
      FORMAGENT_DAILY_TOKENS:
      FORMAGENT_EXECUTOR:
      FORMAGENT_ICP_NUMBER:
      FORMAGENT_MEMORY:
      FORMAGENT_MODEL:
      FORMAGENT_MODEL_CONTEXT:
      FORMAGENT_MODEL_PROVIDER:
      FORMAGENT_MODEL_TIMEOUT:
      FORMAGENT_PLANNER:
      FORMAGENT_RATE_LIMITS:
      FORMAGENT_REGION:
      FORMAGENT_RUN_SECONDS:
      FORMAGENT_RUN_TOKENS:
      FORMAGENT_S3_URL:
      FORMAGENT_SECRET_KEY:
      FORMAGENT_TIME_ZONE:
      FORMAGENT_TOOLS:
      FORMAGENT_TOOL_HANDLER:
      FORMAGENT_TRUSTED_PROXIES:
      FORMAGENT_WEBHOOK_NETWORKS:
      HTTPS_PROXY:
      HTTP_PROXY:
      NO_PROXY:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
    ports: ["127.0.0.1:8000:8000"]
    volumes: [data:/data]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    restart: unless-stopped

  postgres:
    image: postgres:15
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: formagent
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, formagent]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  data:
  postgres:
