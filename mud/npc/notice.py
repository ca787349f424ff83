"""What players are told, at every login, about where their words go."""

from mud.npc.backstage import Backstage


def privacy_notice(stage: Backstage) -> str:
    log = stage.store.log.settings
    if stage.settings.memory.entries:
        memory = "Characters remember what you say to them, until you type 'forget me'."
    else:
        memory = "Characters remember what you say to them only until you leave."
    if log.enabled:
        logged = f"It is also kept in a log for {log.retention_days:g} days. Admins can read it."
    else:
        logged = "No log of it is kept, but admins can read a conversation while you are on."
    if stage.gateway.hosted:
        reader = "It is sent to a hosted AI model, outside this server."
    else:
        reader = "It stays on this server: no hosted model reads it."
    return f"{memory} {logged} {reader}"
