"""Logs as cloudflared does, and touches no network. tests/tunnels.py installs and steers it."""

import json
import os
import secrets
import sys
import time
from pathlib import Path

FOLDER = Path(sys.argv[1])
LONGEST_LIFE = 300
REGISTERED = "Registered tunnel connection connIndex=0 event=0 ip=192.0.2.1 protocol=http2"


def log(level, message):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, message, file=sys.stderr, flush=True)


def lose_connection():
    log("ERR", 'Unable to establish connection with Cloudflare edge error="i/o timeout"')
    log("INF", "Retrying connection in up to 2s connIndex=0 event=0 ip=192.0.2.1")


def main():
    behaviour = (FOLDER / "behaviour").read_text()
    url = f"https://quiet-orange-harbour-{secrets.token_hex(4)}.trycloudflare.com"
    settings = [name for name in os.environ if name.startswith("TUNNEL_")]
    start = {"pid": os.getpid(), "url": url, "arguments": sys.argv[2:], "settings": settings}
    with (FOLDER / "starts").open("a") as starts:
        print(json.dumps(start), file=starts)

    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if behaviour == "no-internet":
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
            "dial tcp: lookup api.trycloudflare.com: no such host"
        )
    if behaviour == "refused":
        log("ERR", 'Error unmarshaling QuickTunnel response: status_code="429 Too Many Requests"')
        sys.exit("failed to unmarshal quick Tunnel: invalid character 'e'")
    for line in f"+{'-' * 92}+", f"|  {url:<88}  |", f"+{'-' * 92}+":
        log("INF", line)
    for _ in range(2000):  # more than a pipe holds
        log("INF", "Starting metrics server on 127.0.0.1:20241/metrics")

    connected = None
    for _ in range(LONGEST_LIFE * 50):
        reachable = behaviour == "works" and not (FOLDER / f"cut-{os.getpid()}").exists()
        if reachable != connected:
            log("INF", REGISTERED) if reachable else lose_connection()
        connected = reachable
        time.sleep(0.02)


if __name__ == "__main__":
    main()
