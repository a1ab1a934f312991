"""Delivery to a mail server that speaks TLS from the first byte."""

import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor

from tests.nginx import SELF_SIGNED
from tests.server import Server


def take_one_message(listener):
    connection, _ = listener.accept()
    with connection, connection.makefile("rb") as lines:
        connection.sendall(b"220 ready\r\n")
        while next(lines).upper() != b"DATA\r\n":
            connection.sendall(b"250 ok\r\n")
        connection.sendall(b"354 go on\r\n")
        message = b"".join(iter(lines.__next__, b".\r\n"))
        connection.sendall(b"250 ok\r\n")
        next(lines)
        connection.sendall(b"221 goodbye\r\n")
        return message.decode()


def test_smtps_delivers(tmp_path):
    subprocess.run(SELF_SIGNED.split(), cwd=tmp_path, check=True, capture_output=True)
    certificate, tls = tmp_path / "fullchain.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, tmp_path / "privkey.pem")
    listener = tls.wrap_socket(socket.create_server(("127.0.0.1", 0)), server_side=True)
    listener.settimeout(60)
    url = f"smtps://127.0.0.1:{listener.getsockname()[1]}"
    with listener, ThreadPoolExecutor() as pool:
        message = pool.submit(take_one_message, listener)
        server = Server(tmp_path, EMAIL_URL=url, SSL_CERT_FILE=str(certificate))
        assert server.manage("sendtestemail", "ada@example.org").stderr == ""
        assert "To: ada@example.org" in message.result()
