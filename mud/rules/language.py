"""The language of world files, before any plugin has added to it."""

from mud.content.language import ConditionKind, EffectKind, Language
from mud.rules import conditions, effects, errands

_DEFINED = (*vars(effects).values(), *vars(errands).values(), *vars(conditions).values())
BUILT_IN = Language().extended(*(k for k in _DEFINED if isinstance(k, EffectKind | ConditionKind)))
