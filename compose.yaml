# DOMAIN=words.example.org docker compose up -d
services:
  rackful:
    build: .
    init: true
    restart: unless-stopped
    environment:
      RACKFUL_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that points at this host}
      # Its port is not published, so only Caddy can reach it, from a private address.
      RACKFUL_TRUST_PROXY: uniquelocal
    volumes:
      - data:/data
  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [rackful]
    ports: ['80:80', '443:443']
    environment:
      DOMAIN: ${DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
