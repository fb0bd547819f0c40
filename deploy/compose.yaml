# DISCORD_TOKEN=... docker compose -f deploy/compose.yaml up --detach --build
name: wordguess

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN to the bot's token}
    volumes: ["data:/data"]
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1g
    logging:
      driver: local

volumes:
  data:
