"""Makes machine code only for the functions that Python calls.

Left to itself, Numba optimises every function with all that it calls, and makes machine code and
wrappers for each. So the work on a helper is done again for each caller above it, which is two
thirds of the time. Here a helper is only translated, and an entry point takes in all of its helpers
and is optimised once.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from numba.core import codegen, compiler, registry

# Numba's classes carry no types.
_Library: Any = codegen.JITCodeLibrary
_Compiler: Any = compiler.Compiler
_Dispatcher: Any = registry.CPUDispatcher

# No reference counts, no array expressions, and no checks for division by zero.
_OPTIONS = {"_nrt": False, "no_rewrites": True, "error_model": "numpy", "no_cfunc_wrapper": True}


class _HelperCode(_Library):  # type: ignore[misc]
    codegen = SimpleNamespace(set_env=lambda *_: None)  # it never reaches the engine

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        for function in module.functions:
            if not function.is_declaration:
                passes, builder = self._codegen._function_pass_manager(opt=1)
                passes.run(function, builder)

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


class _EntryCode(_HelperCode):
    codegen = _Library.codegen
    get_pointer_to_function = _Library.get_pointer_to_function

    def finalize(self) -> None:
        # Callers come first, as the linker takes only what something needs already.
        self._linking_libraries = list(_callees_first(self, {}))[::-1]
        _Library.finalize(self)

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and "cpython" not in function.name[:12]:
                function.linkage = "internal"
        passes, builder = self._codegen._module_pass_manager(opt=2)
        passes.run(self._final_module, builder)


def _callees_first(code: Any, found: dict[Any, None]) -> dict[Any, None]:
    for callee in code._linking_libraries if isinstance(code, _HelperCode) else ():
        if callee not in found:
            _callees_first(callee, found)[callee] = None
    return found


def _compiler_into(code: type) -> type:
    class Compiler(_Compiler):  # type: ignore[misc]
        def compile_extra(self, function: Callable[..., Any]) -> Any:
            self.state.library = code(self.state.targetctx.codegen(), function.__qualname__)
            self.state.library.enable_object_caching()
            return super().compile_extra(function)

    return Compiler


class EntryPoint(_Dispatcher):  # type: ignore[misc]
    """What Python calls. Compiled code that names it gets the helper instead."""

    def __init__(self, function: Callable[..., Any], *, is_inlined: bool) -> None:
        options = _OPTIONS | {"nopython": True, "nogil": True}
        super().__init__(function, targetoptions=options, pipeline_class=_compiler_into(_EntryCode))
        options = options | {"no_cpython_wrapper": True, "forceinline": is_inlined}
        self._helper = _Dispatcher(
            function, targetoptions=options, pipeline_class=_compiler_into(_HelperCode)
        )

    @property
    def _numba_type_(self) -> Any:
        return self._helper._numba_type_
