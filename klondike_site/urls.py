from django.urls import include, path

from klondike_site.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("game.urls")),
    path("", include("lessons.urls")),
]
