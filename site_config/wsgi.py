import os

from django.core.wsgi import get_wsgi_application

from site_config.database import prepare_to_serve

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_config.settings")
application = get_wsgi_application()
prepare_to_serve()

from games.usage.counting import keep_storing  # noqa: E402 (its models need the settings)

keep_storing()
