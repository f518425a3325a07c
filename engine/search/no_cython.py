"""All that the uncompiled kernel uses of `cython`, for where Cython is not installed."""

import contextlib

compiled = False
nogil = contextlib.nullcontext()
