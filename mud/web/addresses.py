"""Whom a request counts against."""

import ipaddress

from starlette.requests import HTTPConnection

UNKNOWN = "0.0.0.0"


def address_of(request: HTTPConnection) -> str:
    """A proxy may report something that is no address."""
    try:
        return str(ipaddress.ip_address(request.client.host if request.client else UNKNOWN))
    except ValueError:
        return UNKNOWN
