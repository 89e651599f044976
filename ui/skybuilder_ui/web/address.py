"""The one address on which to listen."""

import os
import socket
from ipaddress import ip_address

from skybuilder.basics.errors import NotPossible


def listen(host: str, port: int) -> tuple[socket.socket, list[str]]:
    """The socket, and the values of Host that lead to it, the one for links first. It looks up no name."""
    try:
        address = ip_address("127.0.0.1" if host.casefold() == "localhost" else host)
    except ValueError:
        raise NotPossible(f"“{host}” is not an IP address, such as 192.168.1.20.") from None
    if (getattr(address, "ipv4_mapped", None) or address).is_unspecified:
        raise NotPossible(f"{host} means every network. Give this computer's address on the players' one.")
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listening = socket.create_server((str(address), port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and os.name == "posix" else error.strerror
        raise NotPossible(f"Skybuilder cannot listen on {host}, port {port}: {cause}.") from error
    port = listening.getsockname()[1]
    names = [f"[{address}]" if address.version == 6 else str(address)]
    if address.is_loopback:
        names.append("localhost")
    return listening, [name if port == 80 else f"{name}:{port}" for name in names]
