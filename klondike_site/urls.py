from django.urls import include, path

urlpatterns = [
    path("", include("game.urls")),
    path("", include("lessons.urls")),
]
