"""The design loop: a loopback host that behaves like a CDN, and rebuilds on each change."""
