import gc
import multiprocessing
import os
import signal
import socket
import threading
from argparse import ArgumentParser
from functools import partial
from typing import Any

import ifaddr
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.common import AbstractServer

from games.coach.solver_process import solver
from games.players.rate_limits import is_local
from site_config.database import gather_into_one_file, sole_migrator
from site_config.request_queues import RequestQueues

EVERY_INTERFACE = ("0.0.0.0", "::")
# Partial garbage collections. At Python's 10, a busy worker stands still for 0.2 s every 13 s.
FULL_COLLECTION_AFTER = 300

PLAIN_HTTP = (
    "Passwords travel in plain HTTP, which others on the network can read."
    " For HTTPS, see docs/deploying.md."
)
DISTANT_PROXY = (
    "Unless the proxy connects to 127.0.0.1 or ::1, set PATIENCE_PROXIES,"
    " or all players will share one rate limit."
)
NO_PROXY = "PATIENCE_PROXIES is 0, so all players behind a proxy will share one rate limit."


class Command(BaseCommand):
    help = "Migrate the database, then serve the site with a production server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices join")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 2))

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1")
        address = free_address(host, port)
        with sole_migrator(partial(self.stderr.write, "Waiting for another server to migrate.")):
            call_command("migrate", interactive=False, verbosity=0)
        if warning := warning_for(address):
            self.stderr.write(warning)
        if connection.vendor != "sqlite" and not os.environ.get("SECRET_KEY"):
            self.stderr.write("If other servers share this database, give all the same SECRET_KEY.")

        hosts = [] if settings.PUBLIC_URL else own_hosts(host)
        for url in [f"http://{name}:{port}/" for name in hosts] or [settings.PUBLIC_URL]:
            self.stdout.write(f"Patience is at {url}")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()
        server = Granian(
            "site_config.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            websockets=False,
            workers=workers,
            log_level=LogLevels.warning,
            respawn_failed_workers=True,
            workers_kill_timeout=10,
        )
        end_with_terminal(server)
        server.serve(target_loader=partial(load_site, hosts), wrap_loader=False)
        gather_into_one_file()


def warning_for(address: str) -> str:
    """What the host should know about listening there."""
    if not settings.PUBLIC_URL.startswith("https:"):
        return "" if is_local(address) else PLAIN_HTTP
    if settings.TRUSTS_LOCAL_PROXY:
        return "" if is_local(address) else DISTANT_PROXY
    return "" if settings.TRUSTED_PROXIES else NO_PROXY


def load_site(hosts: list[str]) -> RequestQueues:
    """Runs in each worker, which on some platforms has read the settings afresh."""
    from site_config.wsgi import application

    threading.Thread(target=end_with_parent, daemon=True).start()
    solver.start_soon()
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
    gc.set_threshold(*gc.get_threshold()[:2], FULL_COLLECTION_AFTER)
    return RequestQueues(application)


def end_with_terminal(server: AbstractServer[Any]) -> None:
    """Granian takes SIGHUP for a reload. Here it is a clean stop, unless nohup has it ignored."""
    if hasattr(signal, "SIGHUP"):
        is_ignored = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        handler = signal.SIG_IGN if is_ignored else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, handler))  # after Granian's own


def end_with_parent() -> None:
    """A worker that outlived a killed server would keep its port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def own_hosts(host: str) -> list[str]:
    """The names by which a server listening on `host` is reached."""
    if host not in EVERY_INTERFACE:
        return [f"[{host}]" if ":" in host else host]
    return [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]


def free_address(host: str, port: int) -> str:
    """The host's address. Granian would share a port in use with its other server, silently."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error}. Choose another with --port."
        ) from error
