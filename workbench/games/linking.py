"""Makes compiling several times quicker, by leaving inner functions as they are until an entry links them in.

numba would optimise each function and make machine code for it, together with all that it calls, again at
every level of calling. Only an entry's machine code is ever run.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

_NO_MACHINE_CODE = SimpleNamespace(set_env=lambda name, environment: None)


class _OnlyForLinking(JITCodeLibrary):  # type: ignore[misc]
    _finalized: bool

    @property
    def codegen(self) -> Any:
        return _NO_MACHINE_CODE if self._finalized else self._codegen

    def add_ir_module(self, module: Any) -> None:
        """Nothing changes the rules. Knowing that spares reading them again after each write to a state."""
        for argument in (argument for function in module.functions for argument in function.args):
            if argument.name == "arg.rules":
                argument.attributes.update({"noalias", "readonly"})
        super().add_ir_module(module)

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Inlined(_OnlyForLinking):
    """numba's own flag for this would have each callee compiled again, for callers with and without it."""

    def add_ir_module(self, module: Any) -> None:
        for function in module.functions:
            if not function.is_declaration:
                function.attributes.add("alwaysinline")
        super().add_ir_module(module)


class InnerCompiler(Compiler):  # type: ignore[misc]
    """numba's `pipeline_class` for a function that Python never calls."""

    library = _OnlyForLinking

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class InliningCompiler(InnerCompiler):
    library = _Inlined
