"""Two operations that a processor does in one step, and Numba has no names for."""

from typing import Any

from numba import extending, types

_intrinsic: Any = extending.intrinsic


@_intrinsic  # type: ignore[untyped-decorator]
def bit_count(context: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, given: builder.ctpop(given[0])


@_intrinsic  # type: ignore[untyped-decorator]
def lowest_bit(context: Any, mask: Any) -> Any:
    def build(target: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.cttz(given[0], target.get_constant(types.boolean, False))

    return types.int64(types.int64), build
