"""Sums of short rows of numbers. Numba would unroll such loops, and not vectorise them."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types

WIDTH = 32


def _on_rows(combine: Callable[[Any, Any, Any], Any]) -> Any:
    """A function of two rows, which puts its result in the first."""

    def build(context: Any, builder: Any, signature: Any, given: Any) -> None:
        pointers, rows = [], []
        for kind, array in zip(signature.args, given, strict=True):
            vector = ir.VectorType(context.get_data_type(kind.dtype), WIDTH)
            data = context.make_array(kind)(context, builder, array).data
            pointers.append(builder.bitcast(data, vector.as_pointer()))
            rows.append(builder.load(pointers[-1], align=1))
        if rows[1].type != rows[0].type:
            rows[1] = builder.sext(rows[1], rows[0].type)
        builder.store(combine(builder, *rows), pointers[0], align=1)

    intrinsic: Any = extending.intrinsic
    return intrinsic(lambda context, total, row: (types.void(total, row), build))


def _is_whole(row: Any) -> bool:
    return isinstance(row.type.element, ir.IntType)


add_row = _on_rows(lambda make, a, b: (make.add if _is_whole(a) else make.fadd)(a, b))
subtract_row = _on_rows(lambda make, a, b: make.sub(a, b))
copy_row = _on_rows(lambda make, a, b: b)
