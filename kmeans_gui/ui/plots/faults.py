"""Errors in drawing must not pass through Qt, which may crash on one, or drop it and leave the picture unfinished."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def called_by_qt(fallback: T) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An error goes to `sys.excepthook`, and Qt gets the fallback."""

    def decorate(method: Callable[P, T]) -> Callable[P, T]:
        @wraps(method)
        def guarded(*arguments: P.args, **keywords: P.kwargs) -> T:
            try:
                return method(*arguments, **keywords)
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
                return fallback

        return guarded

    return decorate


@contextmanager
def raised_afterwards() -> Iterator[None]:
    """Raises the first error that went to `sys.excepthook` meanwhile."""
    errors: list[BaseException] = []
    usual, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: errors.append(error)
    try:
        yield
    finally:
        sys.excepthook = usual
    if errors:
        raise errors[0]
