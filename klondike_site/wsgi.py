"""The WSGI application, ready to serve under any server."""

import os

import django
from django.core.wsgi import get_wsgi_application

from klondike_site.startup import prepare

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "klondike_site.settings")

django.setup()
prepare()  # First, because WhiteNoise lists the collected files as the application loads.
application = get_wsgi_application()
