"""Teaches Numba to compile `scratch` and `multiply`. Importing this imports Numba."""

# mypy: allow-untyped-calls

from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.np.arrayobj import populate_array

from baccarat.simulation.kernels.compiler import multiply, scratch

_CACHE_LINE = 64


def _type_of(rows: Any, columns: Any, kind: Any) -> Any:
    # Refused plain integers, Numba asks again with the values of the constants.
    return types.Array(kind.dtype, 2, "C") if isinstance(rows, types.Literal) else None


def _on_stack(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    rows, columns = (size.literal_value for size in signature.args[:2])
    element = context.get_data_type(signature.return_type.dtype)
    size = context.get_abi_sizeof(element)
    data = cgutils.alloca_once(builder, element, rows * columns)
    data.align = _CACHE_LINE
    array = context.make_array(signature.return_type)(context, builder)
    shape, strides = (
        [context.get_constant(types.intp, number) for number in pair]
        for pair in ((rows, columns), (columns * size, size))
    )
    populate_array(array, data, shape, strides, itemsize=size, meminfo=None)
    return array._getvalue()


def _halves(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    word = ir.IntType(32)
    product = builder.mul(*(builder.zext(each, word) for each in arguments))
    high = builder.trunc(builder.lshr(product, word(16)), ir.IntType(16))
    return context.make_tuple(builder, signature.return_type, [high, builder.mul(*arguments)])


extending.type_callable(multiply)(lambda context: lambda one, two: types.UniTuple(types.uint16, 2))
extending.lower_builtin(multiply, types.uint16, types.uint16)(_halves)
extending.type_callable(scratch)(lambda context: _type_of)
extending.lower_builtin(scratch, types.VarArg(types.Any))(_on_stack)
