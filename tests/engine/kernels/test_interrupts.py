from tests.engine.kernels.test_jit import run

# The timer stands in for a key press that comes while the kernel runs.
INTERRUPTED = """
import signal, threading
import numpy as np
from kmeans_gui.engine.methods.chameleon.bisection import Graph, contract

n = 400_000
ring = Graph(np.arange(n + 1), (np.arange(n) + 1) % n, np.ones(n), np.ones(n, np.int64))
arguments = ring, np.arange(n), np.arange(n) // 2, n // 2
contract(*arguments)
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts without it
for _ in range(12):
    try:
        threading.Timer(0.004, signal.raise_signal, [signal.SIGINT]).start()
        while True:
            assert len(contract(*arguments).sizes) == n // 2
    except KeyboardInterrupt:
        print("stopped")
print(signal.getsignal(signal.SIGINT) is signal.default_int_handler)
"""


def test_ctrl_c_during_a_kernel_that_returns_arrays_is_an_ordinary_interruption():
    assert run(INTERRUPTED) == ["stopped"] * 12 + ["True"]
