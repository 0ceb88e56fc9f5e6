"""`@kernel`: a numba function that costs nothing, not even numba's import, until it is first called."""

import threading
import zlib
from collections.abc import Callable, Iterator
from functools import cache, cached_property, update_wrapper
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

import numpy as np

from kmeans_gui.engine.kernels.cache import cached_dispatcher, discard_cached
from kmeans_gui.engine.kernels.interrupts import uninterrupted
from kmeans_gui.engine.kernels.patience import PATIENCE

F = TypeVar("F", bound=Callable[..., Any])

TINY_WORK = 50_000  # turns of an inner loop that Python may take on
_BARE = {"_nrt": False}  # no reference counts; numba has no other switch for them

_lock = threading.RLock()


@cache
def _source(path: str) -> bytes:
    return Path(path).read_bytes()


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


class Kernel:
    def __init__(self, function: FunctionType, options: dict[str, Any]) -> None:
        update_wrapper(self, function)
        self.function = function
        self._options = options
        self._makes_arrays = not _BARE.items() <= options.items()
        self._dispatcher: Any = None

    def __call__(self, *arguments: Any) -> Any:
        dispatcher = self._dispatcher or self.compiled()
        try:
            return uninterrupted(dispatcher, *arguments) if self._makes_arrays else dispatcher(*arguments)
        except Exception as error:
            if not isinstance(error, OSError) and self._is_loaded_for(arguments):
                raise
        # It failed before it ran. A power cut can leave cache files empty, and a full disk can refuse new ones.
        for kernel in self.family():
            discard_cached(kernel.compiled())
        return uninterrupted(dispatcher, *arguments)

    def compiled(self) -> Any:
        with _lock:
            if self._dispatcher is None:
                self._build()
            return self._dispatcher

    @property
    def loaded(self) -> bool:
        return self._dispatcher is not None and bool(self._dispatcher.overloads)

    def _is_loaded_for(self, arguments: tuple[Any, ...]) -> bool:
        import numba

        return tuple(map(numba.typeof, arguments)) in self._dispatcher.signatures

    @cached_property
    def interpreted(self) -> FunctionType:
        """The same function, and all that it calls, as plain Python."""
        twin = self._twin()
        for name, callee in self.callees().items():
            twin.__globals__[name] = twin if callee is self else callee.interpreted
        return twin

    def _twin(self) -> FunctionType:
        source = self.function
        return FunctionType(source.__code__, dict(source.__globals__), source.__name__, source.__defaults__)

    def _globals(self) -> dict[str, Any]:
        scope = self.function.__globals__
        return {name: scope[name] for name in _names_in(self.function.__code__) if name in scope}

    def callees(self) -> dict[str, "Kernel"]:
        return {name: value for name, value in self._globals().items() if isinstance(value, Kernel)}

    def family(self) -> set["Kernel"]:
        """Itself, and every kernel that is compiled into it."""
        return {self}.union(*(callee.family() for callee in self.callees().values() if callee is not self))

    def _frozen(self) -> Iterator[bytes]:
        """What numba builds into the code: its file, and the constants that it reads, from any file."""
        yield _source(self.function.__code__.co_filename)
        for name, value in self._globals().items():
            if isinstance(value, int | float | str | tuple | np.generic):
                yield f"{name} {value!r}".encode()

    def _build(self) -> None:
        twin = self._twin()
        # numba's cache watches only the function's own file; the name makes it notice any other change.
        frozen = sorted({part for kernel in self.family() for part in kernel._frozen()})
        twin.__qualname__ = f"{twin.__name__}_{zlib.crc32(b''.join(frozen)):x}"
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, **self._options}
        dispatcher = cached_dispatcher(twin, options)
        for name, callee in self.callees().items():
            twin.__globals__[name] = dispatcher if callee is self else callee.compiled()
        self._dispatcher = dispatcher


class _InnerKernel(Kernel):
    def __call__(self, *arguments: Any) -> Any:
        return self.interpreted(*arguments)


class _TwinKernel(Kernel):
    def __init__(self, function: FunctionType, for_each: str | None) -> None:
        super().__init__(function, _BARE)
        self._for_each = None if for_each is None else function.__code__.co_varnames.index(for_each)

    def __call__(self, *arguments: Any) -> Any:
        if not self.loaded:
            times = 1 if self._for_each is None else len(arguments[self._for_each])
            if can_wait(self, arguments[0].size * times):
                return PATIENCE.run(self.interpreted, *arguments)
        return super().__call__(*arguments)


def kernel_with(**options: Any) -> Callable[[F], F]:
    """`kernel` with numba options, such as `inline="always"`."""

    def decorate(function: F) -> F:
        return cast(F, Kernel(cast(FunctionType, function), options))

    return decorate


def kernel(function: F) -> F:
    """Compile on first use, without the GIL, cached on disk.

    Pass arguments by position, and arrays C-contiguous and writeable: any other kind compiles again. A kernel may
    call other kernels, and read constants, that are imported by name into its module.
    """
    return kernel_with()(function)


def bare_kernel(function: F) -> F:
    """A kernel that makes no arrays, and so needs no reference counts: quicker to compile and to call."""
    return kernel_with(**_BARE)(function)


def inner_kernel(function: F) -> F:
    """A `bare_kernel` that becomes part of each kernel that calls it. Called from Python, it runs as Python."""
    options = {**_BARE, "no_cpython_wrapper": True, "forceinline": True}
    return cast(F, _InnerKernel(cast(FunctionType, function), options))


def twin_kernel(for_each: str | None = None) -> Callable[[F], F]:
    """A `bare_kernel` that gives the same bits as plain Python, and so runs as that until numba is worth loading.

    Its work is a pass over its first array, or one for each item of the argument named.
    """

    def decorate(function: F) -> F:
        return cast(F, _TwinKernel(cast(FunctionType, function), for_each))

    return decorate


def can_wait(function: Callable[..., Any], work: float) -> bool:
    """Whether a job of `work` inner-loop turns is better done by twin kernels than by loading this one."""
    return work <= TINY_WORK and not cast(Kernel, function).loaded and PATIENCE.lasts()


def always_compile() -> None:
    """From now on, load kernels even for tiny jobs: for a process that is likely to do many."""
    PATIENCE.end()
