from tests.support.fixtures import admin, ann, bob, inn, model, opening

__all__ = ["admin", "ann", "bob", "inn", "model", "opening"]
