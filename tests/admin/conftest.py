from tests.net.conftest import quick_hashes
from tests.support.fixtures import admin, ann, bob, inn, model, mud, opening

__all__ = ["admin", "ann", "bob", "inn", "model", "mud", "opening", "quick_hashes"]
