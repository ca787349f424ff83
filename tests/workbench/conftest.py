from tests.support.drafts import blank  # noqa: F401
from tests.support.fixtures import model, mud  # noqa: F401
