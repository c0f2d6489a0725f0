"""One asset's prices."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Series = NDArray[np.float64]
"""One number a bar, the oldest first. NaN is unknown."""


@dataclass(frozen=True, eq=False)
class Bars:
    """The bars on which it traded. A column that the source lacks is all NaN."""

    close: Series
    open: Series
    high: Series
    low: Series
    volume: Series

    def __len__(self) -> int:
        return len(self.close)
