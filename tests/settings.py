"""The site's settings, pointed at a scratch data folder."""

import os
import tempfile
from pathlib import Path

os.environ["KLONDIKE_DATA_DIR"] = str(Path(tempfile.gettempdir()) / "klondike-tests")

from klondike_site.settings import *  # noqa: F403
