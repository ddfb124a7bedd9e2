"""The recipe in docs/school-it.md, on loopback: its nginx configuration and its service's command."""

import hashlib
import re
import shlex
import socket
import subprocess
import time
from base64 import b64encode
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.browser.classroom import School

NAME = "games.school.example"
URL = f"https://{NAME}"
_RECIPE = (Path(__file__).parents[2] / "docs/school-it.md").read_text(encoding="utf-8")


class PublicSchool(School):
    def __init__(self, folder):
        super().__init__(folder)
        _, command, *flags = shlex.split(re.search(r"ExecStart=(.*)", _RECIPE)[1])
        assert command == "serve"
        self.flags = [*flags, "--port", str(self.port), "--data", str(self.data)]  # The last of each counts.


def _openssl(*arguments, given=None):
    return subprocess.run(["openssl", *arguments], input=given, capture_output=True, check=True).stdout


def _make_certificate(folder):
    """Gives the hash by which Chromium can be told to trust this key alone."""
    _openssl(
        *("req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", f"/CN={NAME}"),
        *("-addext", f"subjectAltName=DNS:{NAME}"),
        *("-keyout", folder / "key.pem", "-out", folder / "certificate.pem"),
    )
    key = _openssl("pkey", "-in", folder / "key.pem", "-pubout", "-outform", "der")
    return b64encode(hashlib.sha256(key).digest()).decode()


def _configuration(folder, school, ports):
    """Only ports and the certificate's folder differ from the recipe."""
    site = re.search(r"```nginx\n(.*?)```", _RECIPE, re.S)[1]
    site = site.replace("/etc/ssl/workbench", str(folder)).replace(":8501", f":{school.port}")
    site = re.sub(r"listen ([^ ;]+)", lambda found: f"listen 127.0.0.1:{ports[found[1]]}", site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    return f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {scratch} {site} }}"


@contextmanager
def proxy_before(school, nginx, folder):
    """Gives the options with which Chromium finds it, and no other site."""
    folder.mkdir()
    key = _make_certificate(folder)
    with ExitStack() as held:
        probes = {
            usual: held.enter_context(socket.create_server(("127.0.0.1", 0))) for usual in ("80", "443")
        }
        ports = {usual: probe.getsockname()[1] for usual, probe in probes.items()}
    (folder / "nginx.conf").write_text(_configuration(folder, school, ports), encoding="utf-8")
    with subprocess.Popen([nginx, "-c", folder / "nginx.conf", "-e", "stderr"]) as process:
        try:
            deadline = time.monotonic() + 60
            while not (folder / "pid").exists():  # It is written once the ports are held.
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.05)
            rules = [f"MAP {NAME}:{usual} 127.0.0.1:{port}" for usual, port in ports.items()]
            yield [
                f"--host-resolver-rules={', '.join(rules)}, MAP * ~NOTFOUND",
                f"--ignore-certificate-errors-spki-list={key}",
                "--no-proxy-server",
            ]
        finally:
            process.kill()
