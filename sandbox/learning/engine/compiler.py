"""The only place that knows numba's options and private parts."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching
from numba.extending import intrinsic, overload

from sandbox.learning.engine_cache import cache_folder, sources_digest

Function = TypeVar("Function", bound=Callable[..., Any])
Value = TypeVar("Value")

# Without reference counting (`_nrt`) the loop is three times as fast, but cannot allocate.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_INLINE = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


class _Locator(caching.InTreeCacheLocator):  # type: ignore[misc]
    """Numba's own locators follow file dates and, in a built app, the working folder."""

    @classmethod
    def from_function(cls, function: Any, source: str) -> "_Locator":
        return cls(function, source)

    def get_cache_path(self) -> str:
        return str(cache_folder())

    def get_source_stamp(self) -> str:
        return sources_digest()


class _CacheImpl(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheImpl

    def load_overload(self, signature: Any, context: Any) -> Any:
        """After a power cut a file can be short, and numba would then fail on every launch."""
        try:
            return super().load_overload(signature, context)
        except (EOFError, pickle.UnpicklingError):
            self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        """Two processes would each take the next free name, and mix up their code."""
        from filelock import FileLock

        with FileLock(Path(self.cache_path) / "saving.lock"):
            super().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """An entry point: cached on disk, and free of the GIL while it runs."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    if cache_folder():
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """A helper that becomes part of the kernels that call it."""
    return cast(Function, numba.njit(**_INLINE)(function))


def by_class(bodies: dict[type, Any]) -> Callable[..., Any]:
    """One function whose body is picked, while compiling, by the class of its first argument."""
    compiled = {kind: inline(body) for kind, body in bodies.items()}

    def dispatch(*arguments: Any) -> Any:
        return bodies[type(arguments[0])](*arguments)

    def pick_body(*arguments):  # type: ignore[no-untyped-def]  # numba compares the signatures
        body = compiled[arguments[0].instance_class]
        return lambda *arguments: body(*arguments)

    overload(dispatch, jit_options=_INLINE)(pick_body)
    return dispatch


def _either(_context: Any, _condition: Any, if_true: Any, _if_false: Any) -> Any:
    def generate(_target: Any, builder: Any, _signature: Any, values: Any) -> Any:
        chosen = builder.select(*values)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    kind = numba.types.unliteral(if_true)
    return kind(numba.boolean, kind, kind), generate


# `a if condition else b` with no jump. A wrongly guessed jump costs as much as a whole step.
either = cast(Callable[[bool, Value, Value], Value], intrinsic(_either))


def _row(_context: Any, table: Any, state: Any, actions: Any) -> Any:
    kind = numba.types.UniTuple(table.dtype, len(actions))

    def generate(target: Any, builder: Any, _signature: Any, values: Any) -> Any:
        data = target.make_array(table)(target, builder, values[0]).data
        first = builder.gep(data, [builder.mul(values[1], values[1].type(len(kind)))])
        entries = [builder.gep(first, [values[1].type(action)]) for action in range(len(kind))]
        return target.make_tuple(builder, kind, [builder.load(entry) for entry in entries])

    return kind(table, numba.uint64, actions), generate


# `tuple(table[state])`, as long as `actions`. The compiler knows a tuple's length, so it keeps the
# values in registers and unrolls the loops over them.
row = cast(Callable[[Any, int, tuple[int, ...]], tuple[Any, ...]], intrinsic(_row))

# Numba tests every signed index for wrap-around; an unsigned one goes straight to memory.
index = cast(Callable[[Any], int], numba.uint64)
