"""`gamemaster web` as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import httpx2

ROOT = Path(__file__).parents[2]


class Server:
    def __init__(self, home, folder=ROOT, command=("web", "--no-browser"), **variables):
        self.home, self.port, self._folder = home, 0, folder
        self._command = command
        kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH", "SYSTEMROOT") if name in os.environ}
        self._environment = kept | {"GAMEMASTER_HOME": str(home)} | variables
        self.start()

    def start(self):
        """On the port that it had before, if it had one."""
        command = [sys.executable, "-m", "gm", *self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, cwd=self._folder, env=self._environment, stdout=subprocess.PIPE, text=True
        )
        with self.process.stdout as output:
            self.link = output.readline().strip()
        self.url, _, self.token = self.link.partition("/#token=")
        self.port = int(self.url.rpartition(":")[2])
        self.api = self.client(self.token)

    def client(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        return httpx2.Client(base_url=f"{self.url}/api", headers=headers, timeout=120, trust_env=False)

    def kill(self):
        self.api.close()
        self.process.kill()
        self.process.wait()

    def gamemaster(self, *arguments, typed=""):
        """The terminal, on the same home folder."""
        command = [sys.executable, "-m", "gm", *arguments]
        return subprocess.check_output(command, cwd=ROOT, env=self._environment, input=typed, text=True)
