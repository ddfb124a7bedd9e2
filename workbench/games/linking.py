"""Makes compiling several times quicker, by making each function's machine code only once.

numba would optimise each function and make machine code for it, together with all that it calls, again at
every level of calling. Here a small function waits until it is copied into a large one, and large ones call
each other's machine code.
"""

from functools import cache
from graphlib import TopologicalSorter
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from llvmlite import binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.cpython import slicing

_NO_ENVIRONMENT = SimpleNamespace(set_env=lambda name, environment: None)


class _Library(JITCodeLibrary):  # type: ignore[misc]
    """One function, which becomes machine code."""

    _finalized: bool
    _linking_libraries: list[Any]  # Of the functions that it calls.
    called_apart: list["_Apart"]  # The machine code that must be loaded first, in order.

    def add_ir_module(self, module: Any) -> None:
        """Nothing changes the rules. Knowing that spares reading them again after each write to a state."""
        for argument in (argument for function in module.functions for argument in function.args):
            if argument.name == "arg.rules":
                argument.attributes.update({"noalias", "readonly"})
        super().add_ir_module(module)

    def finalize(self) -> None:
        callees = self._callees()
        apart = [callee for callee in callees if isinstance(callee, _Apart)]
        self.called_apart = list(dict.fromkeys(one for last in apart for one in (*last.called_apart, last)))
        # The linker drops a function that nothing has called yet.
        self._linking_libraries = [callee for callee in reversed(callees) if callee not in apart]
        super().finalize()

    def _callees(self) -> list[Any]:
        """All that it calls, through small functions too. Each comes before its callers."""
        calls, waiting = {}, list(self._linking_libraries)
        while waiting:
            if (callee := waiting.pop()) not in calls:
                calls[callee] = callee._linking_libraries if isinstance(callee, _Inlined) else []
                waiting += calls[callee]
        return list(TopologicalSorter(calls).static_order())

    def _optimize_functions(self, module: Any) -> None:
        """Just enough that there is less to copy."""
        module.data_layout = self._codegen._data_layout
        passes = llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.run(module, self._codegen._pass_builder())

    def _optimize_final_module(self) -> None:
        """Without numba's first round, which prunes counts of references. Our code keeps none."""
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)

    def _verify_declare_only_symbols(self) -> None:
        """Those of `called_apart` are meant to be missing."""


class _NotForPython(_Library):
    @property
    def codegen(self) -> Any:
        return _NO_ENVIRONMENT if self._finalized else self._codegen

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class _Apart(_NotForPython):
    pass


class _Inlined(_NotForPython):
    """numba's own flag for this would have each callee compiled again, for callers with and without it."""

    def add_ir_module(self, module: Any) -> None:
        for function in module.functions:
            if not function.is_declaration:
                function.attributes.add("alwaysinline")
        super().add_ir_module(module)

    def finalize(self) -> None:
        self._finalized = True


class EntryCompiler(Compiler):  # type: ignore[misc]
    """numba's `pipeline_class` for a function that Python calls."""

    library = _Library

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        # A negative index is then out of bounds. Counting from the end would slow every look into an array.
        with patch.object(slicing, "fix_index", lambda builder, index, size: index):
            return super().compile_extra(function)


class ApartCompiler(EntryCompiler):
    library = _Apart


class InliningCompiler(EntryCompiler):
    library = _Inlined


def code_called_by(entry: Any) -> list[object]:
    """What an entry needs beside its own machine code, in a form that can be kept."""
    return [callee.serialize_using_object_code() for callee in entry.library.called_apart]


@cache
def load_called(codegen: Any, code: object) -> Any:
    """One part of `code_called_by`. Entries share them."""
    return codegen.unserialize_library(code)
