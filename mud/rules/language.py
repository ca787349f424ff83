"""The language of world files, before any plugin has added to it."""

from mud.content.language import ConditionKind, EffectKind, Language
from mud.rules import conditions, effects, errands, rumours

_MODULES = (effects, errands, conditions, rumours)
_DEFINED = [each for module in _MODULES for each in vars(module).values()]
BUILT_IN = Language().extended(*(k for k in _DEFINED if isinstance(k, EffectKind | ConditionKind)))
