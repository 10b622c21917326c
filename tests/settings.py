"""The site's own settings, with a data folder that lasts for one run."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

_data_folder = TemporaryDirectory(prefix="klondike-tests-", ignore_cleanup_errors=True)
COMPILED = os.environ.get("NUMBA_CACHE_DIR") or Path(__file__).parents[1] / ".pytest_cache/compiled"

for _name in [name for name in os.environ if name.startswith("KLONDIKE_")]:
    del os.environ[_name]
os.environ["KLONDIKE_DATA_DIR"] = _data_folder.name
os.environ["NUMBA_CACHE_DIR"] = str(COMPILED)  # Kept between runs.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop in this thread.

from klondike_site.settings import *  # noqa: E402, F403
from klondike_site.settings import DATA_DIR, DATABASES, STATIC_ROOT  # noqa: E402

# A file, because live_server's threads would share the one connection to a database in memory.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

STATIC_ROOT.mkdir(exist_ok=True)
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
