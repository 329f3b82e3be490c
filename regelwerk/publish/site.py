"""The site, built by MkDocs."""

from regelwerk.model.library import Library
from regelwerk.publish.tasks import Files, Task


def site_tasks(library: Library) -> list[Task]:
    """One per language."""
    return []


def offline_files(library: Library, files: Files) -> Files:
    """What has to know every other file of the output."""
    return {}
