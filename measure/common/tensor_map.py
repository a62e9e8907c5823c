"""Tensor maps, which tell Hopper's copy engine the shape of a matrix and of the box to copy from it."""

import ctypes
from typing import Any

import numpy as np

SWIZZLE_BYTES = 128
# A one-element structured array is how CuPy passes a struct by value.
TENSOR_MAP = np.dtype([("opaque", np.uint64, 16)])


def tensor_map(matrix: Any, box_rows: int) -> Any:
    """The `TensorMap` argument for a row-major FP16 or FP32 matrix on the GPU.

    A box is `box_rows` rows of 128 bytes, and lies in shared memory in the 128-byte swizzle.
    """
    return _encode(matrix, [(matrix.shape[0], 1, box_rows)])


def interleaved_tensor_map(matrix: Any, box_rows: int) -> Any:
    """The same, but each eight rows lie in shared memory in the order 0, 4, 1, 5, 2, 6, 3, 7."""
    return _encode(matrix, [(2, 4, 2), (4, 1, 4), (matrix.shape[0] // 8, 8, box_rows // 8)])


def _encode(matrix: Any, dimensions: list[tuple[int, int, int]]) -> Any:
    """Each dimension after the columns is its extent, its stride in rows and its extent in the box."""
    from cuda.bindings import driver

    extents, strides, box = zip(*dimensions, strict=True)
    columns, item_bytes = matrix.shape[1], matrix.dtype.itemsize
    status, encoded = driver.cuTensorMapEncodeTiled(
        getattr(driver.CUtensorMapDataType, f"CU_TENSOR_MAP_DATA_TYPE_{matrix.dtype.name.upper()}"),
        1 + len(dimensions),
        matrix.data.ptr,
        [driver.cuuint64_t(extent) for extent in (columns, *extents)],
        [driver.cuuint64_t(stride * columns * item_bytes) for stride in strides],
        [driver.cuuint32_t(extent) for extent in (SWIZZLE_BYTES // item_bytes, *box)],
        [driver.cuuint32_t(1)] * (1 + len(dimensions)),
        driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE,
        driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_128B,
        driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
        driver.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
    )
    if status != driver.CUresult.CUDA_SUCCESS:
        raise ValueError(f"no tensor map for a box of {box} rows in a {matrix.shape} matrix: {status.name}")
    return np.frombuffer(ctypes.string_at(encoded.getPtr(), TENSOR_MAP.itemsize), TENSOR_MAP).copy()
