"""A regular package, so that a dependency that installs its own `tests` can't hide this one."""
