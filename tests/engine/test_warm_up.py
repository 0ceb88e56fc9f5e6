from tests.engine.kernels.test_jit import run

UNLOADED = """
from importlib import import_module
from pkgutil import walk_packages

from kmeans_gui import engine
from kmeans_gui.engine.kernels.jit import Kernel
from kmeans_gui.engine.warm_up import warm_up, warm_up_the_rest

modules = [import_module(module.name) for module in walk_packages(engine.__path__, f"{engine.__name__}.")]
kernels = {value for module in modules for value in vars(module).values() if isinstance(value, Kernel)}
kernels -= {callee for kernel in kernels for callee in kernel.callees().values()}  # part of their callers
print(sum(not kernel.loaded for kernel in kernels))
warm_up()
warm_up_the_rest()
print(*(kernel.function.__name__ for kernel in kernels if not kernel.loaded))
"""


def test_warming_up_leaves_no_kernel_to_compile():
    """In a process of its own, where no other test has loaded any."""
    before, *after = run(UNLOADED)
    assert int(before) > 20
    assert after == []
