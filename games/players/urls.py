from django.urls import path

from games.players import languages, views
from games.players.forms import TableSettingsForm

urlpatterns = [
    path("language/", languages.choose, name="language"),
    path("settings/", views.preferences, name="settings"),
    path(
        "settings/table/",
        views.preferences,
        {"form_class": TableSettingsForm},
        name="table_settings",
    ),
]
