"""/healthz, for load balancers and container runtimes."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.sessions import store_class


@never_cache
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    store = store_class()
    try:
        store.ping()
    except store.failure:
        return HttpResponse(
            "The session store is not answering.\n",
            content_type="text/plain",
            status=HTTPStatus.SERVICE_UNAVAILABLE,
        )
    return HttpResponse("ok\n", content_type="text/plain")
