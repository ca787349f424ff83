"""What players are told, at every login, about where their words go."""

from mud.npc.settings import MemorySettings
from mud.store.settings import LogSettings


def privacy_notice(settings: MemorySettings, log: LogSettings, hosted: bool, quoted: bool) -> str:
    if settings.entries:
        memory = "Characters remember what you say to them, until you type 'forget me'."
    else:
        memory = "Characters remember what you say to them only until you leave."
    if log.enabled:
        logged = f"It is also kept in a log for {log.retention_days:g} days. Admins can read it."
    else:
        logged = "No log of it is kept, but admins can read a conversation while you are on."
    if hosted:
        reader = "It is sent to a hosted AI model, outside this server."
    else:
        reader = "It stays on this server: no hosted model reads it."
    gossip = " What you say aloud, characters may repeat to other players." * quoted
    return f"{memory} {logged} {reader}{gossip}"
