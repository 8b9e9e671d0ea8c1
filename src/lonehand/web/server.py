"""Listening: which address, which port, and the uvicorn server behind them."""

import errno
import os
import socket
from ipaddress import IPv4Address

import uvicorn
from fastapi import FastAPI

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
PORTS_TO_TRY = 20


def listen(host: str, port: int) -> socket.socket:
    """Listen on `port`, or on another if that one is taken."""
    for candidate in range(port, min(port + PORTS_TO_TRY, 65536)):
        try:
            return _listening(host, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return _listening(host, 0)


def _listening(host: str, port: int) -> socket.socket:
    # asyncio turns Nagle's 40 ms delay off only for sockets that name their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def server_for(app: FastAPI) -> uvicorn.Server:
    # No access log: it would print the token.
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        ws="none",
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def lan_addresses() -> list[str]:
    """This computer's addresses on local networks, the likeliest home network's first."""
    import psutil

    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    addresses = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    usable = [str(a) for a in addresses if not (a.is_loopback or a.is_link_local)]
    return sorted(usable, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")))
