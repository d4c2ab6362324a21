"""`python -m gm.web.schema` prints the API's schema, from which the page's types are made."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from gm.service import GameService
from gm.settings import Settings
from gm.web.app import create_app
from gm.web.site import Site
from gm.web_config import Config

if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        print(json.dumps(create_app(Site(GameService(Settings(home=Path(home))), Config())).openapi()))
