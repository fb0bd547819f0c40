# Two processes, with one shard and one database each. docs/shards.md says when that is needed.
#   DISCORD_TOKEN=... docker compose -f deploy/compose.shards.yaml up --detach --build
name: wordguess

x-shard: &shard
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN to the bot's token}
    WORDGUESS_SHARD_COUNT: "2"
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 1g
  logging:
    driver: local

services:
  shard-0:
    <<: *shard
    command: [run, --shard-ids, "0"]
    volumes: ["shard-0:/data"]
  shard-1:
    <<: *shard
    command: [run, --shard-ids, "1"]
    volumes: ["shard-1:/data"]

volumes:
  shard-0:
  shard-1:
