"""A real PgBouncer on loopback, in transaction mode."""

import shutil
import subprocess
from contextlib import contextmanager

from tests.server import free_port, is_listening, missing, wait_for

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
# Round robin sends each transaction to another connection, as a busy site's would go.
CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={database_port} user=patience
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


@contextmanager
def pgbouncer_before(postgres):
    """Gives its address, to which a database's name can be added."""
    if not PGBOUNCER:
        missing("This needs PgBouncer: apt install pgbouncer")
    port, path = free_port(), postgres.folder / "pgbouncer.ini"
    path.write_text(CONFIGURATION.format(database_port=postgres.port, port=port))
    with subprocess.Popen([PGBOUNCER, "--quiet", path], user=postgres.user) as pooler:
        try:
            wait_for(lambda: is_listening(port))
            yield f"postgres://patience@127.0.0.1:{port}/"
        finally:
            pooler.kill()
