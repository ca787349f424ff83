"""The language of world files, before any plugin has added to it."""

from mud.content.language import ConditionKind, EffectKind, Language
from mud.rules import conditions, delays, effects, errands, quests, rumours

_MODULES = (effects, errands, conditions, rumours, delays, quests)
_DEFINED = [each for module in _MODULES for name, each in vars(module).items() if name[0] != "_"]
BUILT_IN = Language().extended(*(k for k in _DEFINED if isinstance(k, EffectKind | ConditionKind)))
