"""Tabletop rules written once as YAML. Only the names here are public; see docs/api.md."""

from regelwerk.api import Calculator, ImpossibleGame, build, check
from regelwerk.diagnostics import CommandError, Diagnostic, InputError

__all__ = ["Calculator", "CommandError", "Diagnostic", "ImpossibleGame", "InputError", "build", "check"]
