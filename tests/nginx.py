"""A real nginx on loopback, with the configuration in docs/deploying.md."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import ifaddr

from tests.server import ROOT, free_port, is_listening, missing, wait_for

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
HAS_IPV6 = any(ip.ip[0] == "::1" for adapter in ifaddr.get_adapters() for ip in adapter.ips)
SELF_SIGNED = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    " -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,IP:::1"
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


def version():
    said = subprocess.run([NGINX, "-v"], capture_output=True, text=True).stderr
    return tuple(map(int, re.search(r"nginx/([\d.]+)", said)[1].split(".")))


def configuration(server, port, tls):
    sites = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.S)[1]
    plain, secure = free_port(), " ssl" * tls
    is_old = version() < (1, 25, 1)
    secure += " http2" * (tls and is_old)  # as the page says for an older nginx
    for documented, here in {
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen [::]:80;": f"listen [::1]:{plain};" * HAS_IPV6,
        "listen 443 ssl;": f"listen 127.0.0.1:{port}{secure};",
        "listen [::]:443 ssl;": f"listen [::1]:{port}{secure};" * HAS_IPV6,
        "http2 on;": "http2 on;" * (tls and not is_old),
        "/etc/letsencrypt/live/cards.example.org": str(server.folder),
        "http://127.0.0.1:8000": server.url,
    }.items():
        assert documented in sites
        sites = sites.replace(documented, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    user = "user root;" * (os.geteuid() == 0)  # a build's default group may not exist here
    return (
        f"{user} daemon off; master_process off; pid pid; error_log nginx.log;"
        "events { worker_connections 16000; }"
        f"http {{ access_log off; {temporary} {sites} }}"
    )
