"""Exporting a module's names from a package without importing the module until one is used."""

from collections.abc import Callable, Sequence
from importlib import import_module


def lazy_exports(
    package: str, module: str, names: Sequence[str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The package's `__getattr__` and `__dir__`."""

    def attribute(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(module), name)

    return attribute, lambda: list(names)
