"""`@kernel`: a numba function that costs nothing, not even numba's import, until it is first called."""

import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, update_wrapper
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

from kmeans_gui.engine.kernels.interrupts import uninterrupted

F = TypeVar("F", bound=Callable[..., Any])

# Inner-loop turns that Python gets through, some tens of times over, sooner than numba loads a single kernel.
TINY_WORK = 50_000

_lock = threading.RLock()
_repeats: ContextVar[float] = ContextVar("repeats", default=1)
_always_compile = threading.Event()


@cache
def _source(path: str) -> bytes:
    return Path(path).read_bytes()


class Kernel:
    def __init__(self, function: FunctionType, options: dict[str, Any]) -> None:
        update_wrapper(self, function)
        self.function = function
        self._options = options
        self._dispatcher: Any = None

    def __call__(self, *arguments: Any) -> Any:
        dispatcher = self._dispatcher or self.compiled()
        makes_arrays = self._options.get("_nrt", True)
        return uninterrupted(dispatcher, *arguments) if makes_arrays else dispatcher(*arguments)

    def compiled(self) -> Any:
        with _lock:
            if self._dispatcher is None:
                self._build()
            return self._dispatcher

    @property
    def loaded(self) -> bool:
        return self._dispatcher is not None and bool(self._dispatcher.overloads)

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

    def callees(self) -> dict[str, "Kernel"]:
        scope = self.function.__globals__
        return {name: scope[name] for name in self.function.__code__.co_names if isinstance(scope.get(name), Kernel)}

    def _files(self) -> set[str]:
        called = (callee._files() for callee in self.callees().values() if callee is not self)
        return {self.function.__code__.co_filename}.union(*called)

    def _build(self) -> None:
        import numba

        source, twin = self.function, self._twin()
        # numba's cache watches only the function's own file; the name makes it notice a change in a callee's.
        others = sorted(self._files() - {source.__code__.co_filename})
        twin.__qualname__ = f"{source.__name__}_{zlib.crc32(b''.join(map(_source, others))):x}"
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, **self._options}
        try:
            dispatcher = numba.njit(cache=True, **options)(twin)
            _load_without_compiler(dispatcher, makes_arrays=options.get("_nrt") is not False)
        except RuntimeError:  # no folder can be written, so compile in every process
            dispatcher = numba.njit(**options)(twin)
        for name, callee in self.callees().items():
            twin.__globals__[name] = dispatcher if callee is self else callee.compiled()
        self._dispatcher = dispatcher


def _load_without_compiler(dispatcher: Any, makes_arrays: bool) -> None:
    """numba readies its whole compiler before it reads its cache. Cached code needs at most its memory allocator."""
    stored = dispatcher._cache
    load = stored.load_overload
    stored.load_overload = lambda signature, target: load(signature, _ReadyTarget(target, makes_arrays))


class _ReadyTarget:
    def __init__(self, target: Any, makes_arrays: bool) -> None:
        self._target = target
        self._makes_arrays = makes_arrays

    def refresh(self) -> None:
        if self._makes_arrays:
            from numba.core.runtime import rtsys

            rtsys.initialize(self._target)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._target, name)


class _InnerKernel(Kernel):
    def __call__(self, *arguments: Any) -> Any:
        return self.interpreted(*arguments)


def kernel_with(**options: Any) -> Callable[[F], F]:
    """`kernel` with numba options, such as `inline="always"`."""

    def decorate(function: F) -> F:
        return cast(F, Kernel(cast(FunctionType, function), options))

    return decorate


def kernel(function: F) -> F:
    """Compile on first use, without the GIL, cached on disk.

    Pass arguments by position, and arrays C-contiguous and writeable: any other kind compiles again. A kernel may
    call other kernels that are imported by name into its module.
    """
    return kernel_with()(function)


def bare_kernel(function: F) -> F:
    """A kernel that makes no arrays, and so needs no reference counts: quicker to compile and to call."""
    return kernel_with(_nrt=False)(function)


def inner_kernel(function: F) -> F:
    """A `bare_kernel` that becomes part of each kernel that calls it. Called from Python, it runs as Python."""
    options = {"_nrt": False, "no_cpython_wrapper": True, "forceinline": True}
    return cast(F, _InnerKernel(cast(FunctionType, function), options))


def too_small_to_load(function: Callable[..., Any], work: float) -> bool:
    """Whether a job of `work` inner-loop turns is better done without this kernel, which is not yet loaded."""
    if _always_compile.is_set() or work * _repeats.get() > TINY_WORK:
        return False
    return not cast(Kernel, function).loaded


def sized(function: F, work: float) -> F:
    """The kernel, or its Python twin if the job is too small to wait for numba. Both must give the same result."""
    return cast(F, cast(Kernel, function).interpreted) if too_small_to_load(function, work) else function


@contextmanager
def repeated(times: float) -> Iterator[None]:
    """The jobs inside are done about this many times, which counts towards their size."""
    token = _repeats.set(_repeats.get() * times)
    try:
        yield
    finally:
        _repeats.reset(token)


def always_compile() -> None:
    """From now on, load kernels even for tiny jobs: for a process that is likely to do many."""
    _always_compile.set()
