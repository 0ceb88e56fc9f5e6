"""Vector and atomic instructions for kernels, which LLVM turns into whatever the processor has.

A value of the `lanes` type is 16 numbers, of the same kind as the array or lanes that it came from. Indexes are flat,
into C-contiguous arrays, and are not checked. Each function here writes LLVM code; a kernel calls it without the first
argument.
"""

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, cast

from kmeans_gui.engine.kernels.jit import Kernel

LANES = 16
TRANSPOSED_COLUMNS = 8


@cache
def _lanes_type(element: Any) -> Any:
    from numba import extending, types

    def model(manager: Any, kind: Any) -> Any:
        from llvmlite import ir

        vector = ir.VectorType(manager.lookup(element).get_value_type(), LANES)
        return extending.models.PrimitiveModel(manager, kind, vector)

    lanes = type(f"Lanes_{element}", (types.Type,), {"dtype": element})
    extending.register_model(lanes)(model)
    return lanes(f"lanes of {element}")


class _Code:
    """The place in a kernel where an instruction is being written."""

    def __init__(self, context: Any, builder: Any, element: Any) -> None:
        from llvmlite import ir

        self.ir, self.context, self.builder, self.element = ir, context, builder, element

    def address(self, array: Any, index: Any, width: int | None = None) -> Any:
        pointer = self.builder.gep(array, [index])
        if width is None:
            return pointer
        return self.builder.bitcast(pointer, self.ir.VectorType(array.type.pointee, width).as_pointer())

    def read(self, array: Any, index: Any, width: int = LANES) -> Any:
        return self.builder.load(self.address(array, index, width), align=4)

    def bits(self, truths: Any) -> Any:
        return self.builder.zext(self.builder.bitcast(truths, self.ir.IntType(LANES)), self.ir.IntType(64))

    def shuffle(self, a: Any, b: Any, order: list[int]) -> Any:
        mask = self.ir.Constant(self.ir.VectorType(self.ir.IntType(32), len(order)), order)
        return self.builder.shuffle_vector(a, b, mask)

    def call(self, name: str, returns: Any, *arguments: Any) -> Any:
        from numba.core.cgutils import get_or_insert_function

        kind = self.ir.FunctionType(returns, [argument.type for argument in arguments])
        return self.builder.call(get_or_insert_function(self.builder.module, kind, name), arguments)

    def intrinsic(self, name: str, *arguments: Any) -> Any:
        return self.call(f"llvm.{name}.v{LANES}f{self.element.bitwidth}", arguments[0].type, *arguments)

    def operand(self, value: Any, kind: Any) -> Any:
        """An array as its address, a whole number as int64, and a float as lanes that all hold it."""
        from numba import types

        if isinstance(kind, types.Array):
            return self.context.make_array(kind)(self.context, self.builder, value).data
        if isinstance(kind, types.Integer):
            return self.context.cast(self.builder, value, kind, types.int64)
        if isinstance(kind, types.Float):
            single = self.context.cast(self.builder, value, kind, self.element)
            empty = self.ir.Constant(self.ir.VectorType(single.type, LANES), None)
            return self.shuffle(self.builder.insert_element(empty, single, self.ir.IntType(32)(0)), empty, [0] * LANES)
        return value


class _Instruction(Kernel):
    def _build(self) -> None:
        from numba import extending, types

        def typed(context: Any, *kinds: Any) -> Any:
            element = next((kind.dtype for kind in kinds if hasattr(kind, "dtype")), kinds[0])

            def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
                code = _Code(context, builder, element)
                operands = [code.operand(builder.extract_value(values[0], at), kind) for at, kind in enumerate(kinds)]
                result = self.function(code, *operands)
                return context.get_dummy_value() if result is None else result

            fixed = {"int": types.int64, "float32": types.float32, "nothing": types.none}
            fixed |= {f"{kind} lanes": _lanes_type(kind) for kind in (types.int32, types.float32, types.float64)}
            returns = fixed.get(self._options["returns"]) or _lanes_type(element)
            return returns(types.StarArgTuple.from_types(kinds)), write

        self._dispatcher = extending.intrinsic(typed)


def _instruction(returns: str = "lanes") -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return lambda function: _Instruction(cast(FunctionType, function), {"returns": returns})


@_instruction()
def spread(code: _Code, value: Any) -> Any:
    return value


@_instruction()
def load(code: _Code, array: Any, index: Any) -> Any:
    return code.read(array, index)


@_instruction()
def load_one(code: _Code, array: Any, index: Any) -> Any:
    """One element, in every lane."""
    single = code.read(array, index, 1)
    return code.shuffle(single, single, [0] * LANES)


@_instruction("nothing")
def store(code: _Code, array: Any, index: Any, value: Any) -> None:
    code.builder.store(value, code.address(array, index, LANES), align=4)


@_instruction()
def look_up(code: _Code, table: Any, places: Any, index: Any) -> Any:
    """`table` at each of the 16 int32 `places` from `index` on."""
    builder, number = code.builder, code.ir.IntType(64)
    found = code.ir.Constant(code.ir.VectorType(table.type.pointee, LANES), None)
    for lane in range(LANES):
        place = builder.sext(builder.load(code.address(places, builder.add(index, number(lane)))), number)
        found = builder.insert_element(found, builder.load(code.address(table, place)), number(lane))
    return found


@_instruction("nothing")
def prefetch(code: _Code, array: Any, index: Any) -> None:
    address = code.builder.bitcast(code.address(array, index), code.ir.IntType(8).as_pointer())
    reading, keep_near, data = map(code.ir.IntType(32), (0, 3, 1))
    code.call("llvm.prefetch.p0", code.ir.VoidType(), address, reading, keep_near, data)


@_instruction()
def add(code: _Code, a: Any, b: Any) -> Any:
    return code.builder.fadd(a, b)


@_instruction("int32 lanes")
def no_products(code: _Code, array: Any) -> Any:
    return code.ir.Constant(code.ir.VectorType(code.ir.IntType(32), LANES), None)


@_instruction()
def add_products(code: _Code, sums: Any, one: Any, index: Any, many: Any, first: Any) -> Any:
    """Add to each lane the product of one pair of int16 with that lane's pair in `many`.

    LLVM knows x86's instruction for this only as 32 products that are added in pairs, and ARM's only as twice 16.
    """
    builder, halves = code.builder, [list(range(half, 2 * LANES, 2)) for half in (0, 1)]
    pair, pairs = code.read(one, index, 2), code.read(many, first, 2 * LANES)

    def products(order: list[int]) -> Any:
        wide = code.ir.VectorType(code.ir.IntType(32), len(order))
        left, right = code.shuffle(pair, pair, [at % 2 for at in order]), code.shuffle(pairs, pairs, order)
        return builder.mul(builder.sext(left, wide), builder.sext(right, wide))

    if not builder.module.triple.startswith("x86"):
        return builder.add(builder.add(sums, products(halves[0])), products(halves[1]))
    each = products(list(range(2 * LANES)))
    return builder.add(sums, builder.add(*(code.shuffle(each, each, half) for half in halves)))


@_instruction("float64 lanes")
def as_doubles(code: _Code, whole: Any) -> Any:
    return code.builder.sitofp(whole, code.ir.VectorType(code.ir.DoubleType(), LANES))


@_instruction("float32 lanes")
def as_singles(code: _Code, doubles: Any) -> Any:
    return code.builder.fptrunc(doubles, code.ir.VectorType(code.ir.FloatType(), LANES))


@_instruction("float32")
def least_of(code: _Code, singles: Any) -> Any:
    """None may be NaN."""
    for half in (8, 4, 2, 1):
        a, b = (code.shuffle(singles, singles, list(range(first, first + half))) for first in (0, half))
        singles = code.builder.select(code.builder.fcmp_ordered("<", a, b), a, b)
    return code.builder.extract_element(singles, code.ir.IntType(32)(0))


@_instruction()
def subtract(code: _Code, a: Any, b: Any) -> Any:
    return code.builder.fsub(a, b)


@_instruction()
def multiply(code: _Code, a: Any, b: Any) -> Any:
    return code.builder.fmul(a, b)


@_instruction()
def multiply_add(code: _Code, a: Any, b: Any, c: Any) -> Any:
    return code.intrinsic("fmuladd", a, b, c)


@_instruction()
def square_root(code: _Code, a: Any) -> Any:
    return code.intrinsic("sqrt", a)


@_instruction()
def if_less(code: _Code, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    return code.builder.select(code.builder.fcmp_ordered("<", a, b), then, otherwise)


@_instruction("int")
def not_above(code: _Code, a: Any, b: Any) -> Any:
    """A bit for each lane; NaN is not above anything."""
    return code.bits(code.builder.fcmp_unordered("<=", a, b))


@_instruction("int")
def differing(code: _Code, value: Any, numbers: Any, index: Any) -> Any:
    """A bit for each lane that is not the whole number in its place from `numbers[index]` on."""
    held = code.read(numbers, index)
    return code.bits(code.builder.icmp_signed("!=", code.builder.fptosi(value, held.type), held))


@_instruction("int")
def lowest_bit(code: _Code, bits: Any) -> Any:
    return code.builder.cttz(bits, code.ir.IntType(1)(1))


@_instruction("nothing")
def transpose(code: _Code, source: Any, starts: Any, first: Any, column: Any, tile: Any) -> None:
    """Eight columns from `column` on, of the 16 rows that begin at `starts[first:]`, to the same rows of `tile`."""
    builder, number = code.builder, code.ir.IntType(64)
    for half in (0, 8):
        rows = [builder.load(code.address(starts, builder.add(first, number(half + row)))) for row in range(8)]
        for offset in (0, 4):
            at = builder.add(column, number(offset))
            quads = [code.read(source, builder.add(row, at), 4) for row in rows]
            a, b, c, d = (code.shuffle(quads[row], quads[row + 4], list(range(8))) for row in range(4))
            pairs = [
                (code.shuffle(a, b, order), code.shuffle(c, d, order))
                for order in ([0, 8, 1, 9, 4, 12, 5, 13], [2, 10, 3, 11, 6, 14, 7, 15])
            ]
            orders = ([0, 1, 8, 9, 4, 5, 12, 13], [2, 3, 10, 11, 6, 7, 14, 15])
            for step, value in enumerate(code.shuffle(*pair, order) for pair in pairs for order in orders):
                index = builder.add(builder.mul(at, number(LANES)), number(step * LANES + half))
                builder.store(value, code.address(tile, index, 8), align=4)


@_instruction("int")
def atomic_read(code: _Code, array: Any, index: Any) -> Any:
    return code.builder.load_atomic(code.address(array, index), "seq_cst", 8)


@_instruction("int")
def atomic_add(code: _Code, array: Any, index: Any, amount: Any) -> Any:
    """Returns the value before."""
    return code.builder.atomic_rmw("add", code.address(array, index), amount, "seq_cst")


@_instruction("int")
def atomic_swap(code: _Code, array: Any, index: Any, value: Any) -> Any:
    return code.builder.atomic_rmw("xchg", code.address(array, index), value, "seq_cst")
