# The whole cluster on one host: `docker compose up`. Short links are on port 8080; the API is on 8081, for this host
# only. Passwords are made at the first start. The admin key: `docker compose exec api-1 cat /secrets/admin-key`.
name: shortwire

x-shortwire: &shortwire
  build: { context: ., dockerfile: infra/Dockerfile }
  restart: unless-stopped
  init: true
  stop_grace_period: 40s
  read_only: true
  cap_drop: [ALL]
  networks: [inside]
  volumes: [secrets:/secrets:ro]
  environment: &settings
    SHORTWIRE_BASE_URL: ${SHORTWIRE_BASE_URL:-http://localhost:8080}
    SHORTWIRE_KAFKA_BROKERS: kafka:9092
    SHORTWIRE_MONGO_URL_FILE: /secrets/mongo-url
    SHORTWIRE_REDIS_URL_FILE: /secrets/redis-url
    # Only the balancer can reach these containers, from whichever private range Docker gave the network.
    SHORTWIRE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  depends_on:
    kafka: { condition: service_healthy }
    mongo: { condition: service_healthy }
    redis: { condition: service_healthy }

x-store: &store
  restart: unless-stopped
  networks: [inside]
  depends_on:
    secrets: { condition: service_completed_successfully }

x-checks: &checks
  interval: 10s
  timeout: 10s
  start_period: 90s

services:
  balancer:
    image: nginx:1.28.0-alpine
    restart: unless-stopped
    networks: [outside, inside]
    ports: ["8080:8080", "127.0.0.1:8081:8081"]
    volumes:
      - ./infra/nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./infra/nginx/sites.conf:/etc/nginx/sites.conf:ro
    healthcheck:
      <<: *checks
      test: wget -q -O /dev/null http://127.0.0.1:8081/healthz
    depends_on:
      api-1: { condition: service_healthy }
      api-2: { condition: service_healthy }
      read-1: { condition: service_healthy }
      read-2: { condition: service_healthy }

  api-1: &api
    <<: *shortwire
    command: serve write query
    environment:
      <<: *settings
      SHORTWIRE_ADMIN_KEY_FILE: /secrets/admin-key

  api-2: *api

  read-1:
    <<: *shortwire
    command: serve read
    volumes: [secrets:/secrets:ro, journal-1:/data]

  read-2:
    <<: *shortwire
    command: serve read
    volumes: [secrets:/secrets:ro, journal-2:/data]

  projector:
    <<: *shortwire
    command: serve projector

  analytics:
    <<: *shortwire
    command: serve analytics

  kafka:
    <<: *store
    image: apache/kafka:4.1.0
    volumes: [kafka:/var/lib/kafka/data]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
    healthcheck:
      <<: *checks
      test: nc -z localhost 9092

  mongo:
    <<: *store
    image: mongo:8.0.15
    command: --replSet shortwire --keyFile /secrets/mongo-keyfile --bind_ip_all --quiet
    environment:
      MONGO_INITDB_ROOT_USERNAME: shortwire
      MONGO_INITDB_ROOT_PASSWORD_FILE: /secrets/mongo-password
    volumes:
      - secrets:/secrets:ro
      - mongo:/data/db
      - ./infra/compose/mongo-health.js:/health.js:ro
    healthcheck:
      <<: *checks
      test: mongosh --quiet --host mongo /health.js

  redis:
    <<: *store
    image: redis:7.4.6-alpine
    command: redis-server /secrets/redis.conf --maxmemory 512mb --maxmemory-policy allkeys-lru
    volumes: [secrets:/secrets:ro, redis:/data]
    healthcheck:
      <<: *checks
      test: REDISCLI_AUTH=$$(cat /secrets/redis-password) redis-cli ping | grep -q PONG

  secrets:
    image: alpine:3.22.1
    network_mode: none
    command: sh /make-secrets.sh /secrets
    volumes:
      - secrets:/secrets
      - ./infra/compose/make-secrets.sh:/make-secrets.sh:ro

networks:
  outside:
  inside: { internal: true }

volumes:
  secrets:
  kafka:
  mongo:
  redis:
  journal-1:
  journal-2:
