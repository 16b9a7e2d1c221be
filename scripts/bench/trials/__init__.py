"""What the server's fault trial, its benchmark and its tests share. All on loopback."""
