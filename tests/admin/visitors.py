"""Someone at the first prompt, from a made-up address and with no socket."""

from mud.workbench.local_client import LocalClient

PASSWORD = "plum-and-tar"


class Visitor(LocalClient):
    closed = False

    def __init__(self, local, address):
        self.address = address
        super().__init__(local.app)

    def close(self):
        self.closed = True
        super().close()


async def visit(local, verb, name, address="198.51.100.7"):
    visitor = Visitor(local, address)
    await visitor.types(f"{verb} {name} {PASSWORD}")
    return visitor
