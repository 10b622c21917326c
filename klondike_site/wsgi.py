"""The WSGI application, ready to serve under any server."""

import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

import django
from django.core.wsgi import get_wsgi_application

from klondike_site.startup import prepare

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "klondike_site.settings")

django.setup()
prepare()  # First, because WhiteNoise lists the collected files as the application loads.
_django = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Our forms are UTF-8, and Django fails on some other charsets before any middleware can help.
    media_type, *parameters = environ.get("CONTENT_TYPE", "").split(";")
    boundary = [it for it in parameters if it.strip().lower().startswith("boundary=")]
    environ["CONTENT_TYPE"] = ";".join([media_type, *boundary])
    return _django(environ, start_response)
