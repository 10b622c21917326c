"""How this project calls Numba."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

_P = ParamSpec("_P")
_R = TypeVar("_R")


def compiled(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk.

    Numba notices edits to the function's own file only, though it bakes in every function that
    this one calls. It names cache files after the function, so the name is given a digest of the
    solver and of the function's own package: after any edit, the old files are never opened.
    """
    folders = (Path(__file__).parent, Path(inspect.getfile(function)).parent)
    function.__qualname__ += "_" + _digest(*folders)
    return cast(Callable[_P, _R], numba.njit(cache=True, nogil=True)(function))


def inner(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Compile a function that is built into its compiled callers. It cannot create arrays.

    Counting references to the arrays it is passed would cost more than most of these do.
    """
    options: dict[str, Any] = {"_nrt": False, "forceinline": True}
    return cast(Callable[_P, _R], numba.njit(**options)(function))


@cache
def _digest(*folders: Path) -> str:
    sources = sorted({path for folder in folders for path in folder.glob("*.py")})
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
