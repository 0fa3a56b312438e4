"""Runs Debian's nginx on loopback, with the configuration that docs/hosting.md gives."""

import re
import shutil
import socket
import subprocess
import textwrap
import time
from contextlib import contextmanager, suppress

from tests.support.server import ROOT, free_port

MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


def documented(language):
    return textwrap.dedent(re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1])


def documented_settings(port):
    """Returns the settings in the documented systemd unit, except for the data folder."""
    unit = documented("ini").replace("example.org", f"127.0.0.1:{port}")
    found = re.findall(r"Environment=GRIDREPLAY_(\w+)=(\S+)", unit)
    return {name.lower(): value for name, value in found if name != "DATA_DIR"}


@contextmanager
def nginx(folder, port, instances):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "These tests need nginx. On Debian: sudo apt install nginx"
    _make_certificate(folder)
    site = documented("nginx")
    for old, new in {
        "/etc/letsencrypt/live/example.org": folder,
        "/var/log/nginx": folder,
        "127.0.0.1:8001": f"127.0.0.1:{instances[0].port}",
        "127.0.0.1:8002": f"127.0.0.1:{instances[1].port}",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
    }.items():
        assert old in site
        site = site.replace(old, str(new))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ {temporary}\n{site} }}", encoding="utf-8")
    process = subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"])
    try:
        while not _listens(port):
            assert process.poll() is None
            time.sleep(0.02)
        yield
    finally:
        process.terminate()
        process.wait()


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def _make_certificate(folder):
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1"
    files = "-keyout privkey.pem -out fullchain.pem"
    command = ["openssl", *request.split(), *files.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
