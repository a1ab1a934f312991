import os

from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application

from site_config.database import drop_ended_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_config.settings")
application = get_wsgi_application()
request_started.connect(drop_ended_connections)
