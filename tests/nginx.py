"""A real nginx on loopback, with the configuration in docs/deploying.md."""

import re
import shutil
import subprocess
from contextlib import contextmanager

from tests.server import ROOT, free_port, is_listening, missing, wait_for

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
SELF_SIGNED = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    " -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
)


@contextmanager
def nginx_before(server, port, *, tls=True):
    """Its certificate is `fullchain.pem` in the server's folder."""
    if not NGINX:
        missing("This needs nginx: apt install nginx-light")
    (server.folder / "nginx.conf").write_text(configuration(server, port, tls))
    subprocess.run(SELF_SIGNED.split(), cwd=server.folder, check=True, capture_output=True)
    with subprocess.Popen([NGINX, "-p", server.folder, "-c", "nginx.conf"]) as nginx:
        try:
            wait_for(lambda: is_listening(port))
            yield
        finally:
            nginx.terminate()


def configuration(server, port, tls):
    sites = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.S)[1]
    for documented, here in {
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443 ssl http2": f"listen 127.0.0.1:{port}{' ssl http2' * tls}",
        "/etc/letsencrypt/live/cards.example.org": str(server.folder),
        "http://127.0.0.1:8000": server.url,
    }.items():
        assert documented in sites
        sites = sites.replace(documented, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    return (
        "daemon off; master_process off; pid pid; error_log nginx.log;"
        "events { worker_connections 16000; }"
        f"http {{ access_log off; {temporary} {sites} }}"
    )
