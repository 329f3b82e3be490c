"""The same outputs as `regelwerk build`, made the plain way: python benchmarks/baseline.py RULES OUT

Round-trip YAML, one process, one WeasyPrint call per document, no cache. It skips the checks.
"""

import sys
from pathlib import Path
from unittest import mock

from plain_pdfs import plain_pdfs
from ruamel.yaml import YAML
from ruamel.yaml.events import ScalarEvent

from regelwerk.load.library import load_library
from regelwerk.publish.site import offline_files, site_tasks
from regelwerk.publish.tasks import run_tasks


class RoundTrip(YAML):
    def parse(self, text):
        for event in super().parse(text):
            if isinstance(event, ScalarEvent):
                # It marks where a folded text had its line breaks.
                event.value = event.value.replace("\a", "")
            yield event


def build(rules: Path, out: Path) -> None:
    with mock.patch("regelwerk.load.yaml.reader.YAML", lambda typ: RoundTrip(typ="rt")):
        loaded = load_library(rules)
    assert not loaded.diagnostics
    library = loaded.library
    files = run_tasks(site_tasks(library)) | plain_pdfs(library)
    for name, content in (files | offline_files(files)).items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]))
