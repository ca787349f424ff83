"""Classes, skills and magic, in the manner of Diku. docs/classes.md describes them."""

from mud.api import Api
from mud.plugins.classes import casting, definitions, guild, objects
from mud.plugins.classes.affects import Affects
from mud.plugins.classes.magic import Magic
from mud.plugins.classes.training import Training


def register(api: Api) -> None:
    classes, spells = definitions.tables(api)
    training = Training(api, classes, spells)
    magic = Magic(api, Affects(api, spells))
    guild.add_commands(api, training)
    casting.add_commands(api, training, magic)
    objects.add_commands(api, spells, magic)
