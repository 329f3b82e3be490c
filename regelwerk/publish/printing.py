"""Every PDF of a build."""

from regelwerk.model.library import Library
from regelwerk.publish.tasks import Task


def print_tasks(library: Library) -> list[Task]:
    return []
