"""Columns of arrays as Parquet. What has more than one number for a row becomes a flat list."""

from __future__ import annotations

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray


def encode(columns: dict[str, NDArray[Any]]) -> bytes:
    def column(array: NDArray[Any]) -> Any:
        flat = pa.array(array.ravel())
        return flat if array.ndim == 1 else pa.FixedSizeListArray.from_arrays(flat, array[0].size)

    buffer = pa.BufferOutputStream()
    pq.write_table(pa.table({key: column(array) for key, array in columns.items()}), buffer)
    return bytes(buffer.getvalue())


def decode(contents: bytes) -> dict[str, NDArray[Any]]:
    def array(column: Any) -> NDArray[Any]:
        if pa.types.is_fixed_size_list(column.type):
            return np.asarray(column.flatten()).reshape(len(column), -1)
        return np.asarray(column.to_pylist() if pa.types.is_string(column.type) else column)

    table = pq.ParquetFile(pa.BufferReader(contents)).read(use_threads=False)
    return {key: array(table[key].combine_chunks()) for key in table.column_names}
