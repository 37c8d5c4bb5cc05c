"""Prints what a function gives for every choice of its arguments.

One line for each first argument. An error is a number, explained under its table.
"""

from collections import deque
from copy import deepcopy

INF = float("inf")
ANY = [None, True, 0, -3, 2.5, "", "ab", [], [1, "a"], (2, 1), {"k": 1}, {4}, range(2), deque([5])]


def outcome(function, arguments, changes, errors):
    arguments = [deepcopy(one) if type(one) in (list, dict, set, deque) else one for one in arguments]
    try:
        text = repr(function(*arguments))
    except Exception as error:
        text = f"E{errors.setdefault(f'{type(error).__name__}: {error}', len(errors))}"
    return f"{text} → {arguments[0]!r}" if changes else text


def table(title, function, firsts, *others, changes=False):
    print("#", title)
    rests, errors = [()], {}
    for choices in others:
        rests = [(*rest, one) for rest in rests for one in choices]
    for first in firsts:
        print(f"{first!r}:", " ¦ ".join([outcome(function, (first, *rest), changes, errors) for rest in rests]))
    for text, number in errors.items():
        print(f"E{number}", text)


def methods(names, receivers, *others, changes=False):
    for name in names.split():
        call = lambda receiver, *rest: getattr(receiver, name)(*rest)
        table(f"{name}, {len(others)} arguments", call, receivers, *others, changes=changes)


def functions(chosen, *arguments):
    for function in chosen:
        table(f"{function.__name__}, {len(arguments)} arguments", function, *arguments)
