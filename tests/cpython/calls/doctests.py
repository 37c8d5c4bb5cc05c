"""
>>> shared = 1
>>> shared + 1
2
"""

import doctest
from functools import lru_cache


@lru_cache
def passing(x):
    """
    >>> passing(2)
    [2, 2]
    >>> for k in range(2):
    ...     print(k, end=" ")  # doctest: +NORMALIZE_WHITESPACE
    0   1
    >>> print("a\\n\\nb")
    a
    <BLANKLINE>
    b
    >>> list(range(20))  # doctest: +ELLIPSIS
    [0, 1, ..., 19]
    >>> # nothing
    >>> 1 / 0  # doctest: +SKIP
    >>> 3 > 2
    1
    >>> [][0]
    Traceback (most recent call last):
        ...
    IndexError: list index out of range
    >>> int("a")  # doctest: +IGNORE_EXCEPTION_DETAIL
    Traceback (most recent call last):
    ValueError: other words
    >>> "shared" in ["a"], None
    (False, None)
    >>> 6 * 7
    42
    >>> _ + 1
    43
    """
    return [x, x]


def failing():
    """Text first.

    >>> "a"
    "a"
    >>> None
    None
    >>> print("x\\n\\ny")
    >>> [1, 2]
    [1,2]
    """


def silent():
    pass


class Stack:
    """
    >>> Stack().size
    0
    """

    def push(self):
        """
        >>> 1 + 1
        3
        """

    @property
    def size(self):
        """
        >>> Stack().size
        0
        """
        return 0

    @staticmethod
    def make():
        """>>> Stack.make()"""


alias = passing
print(doctest.testmod())
failed, attempted = doctest.testmod(verbose=True, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
print(failed, attempted)
for silent.__doc__ in (">>>1", "  >>> 1\n 1", ">>> if 1:\n...pass"):
    try:
        doctest.testmod()
    except ValueError as error:
        print(error)
