"""Runs the examples of docstrings, and reports in the words of CPython 3.11."""

from __future__ import annotations

from _records import Record as _Record

if False:
    from _machine import (
        Any,
        NoReturn,
        _fail,
        _fields,
        _function,
        _main,
        _namespace,
        _refuse,
        _run,
        _swap_capture,
        _take_displayed,
        _where,
    )


NORMALIZE_WHITESPACE, ELLIPSIS, SKIP, IGNORE_EXCEPTION_DETAIL = 4, 8, 16, 32

_FLAGS = {"NORMALIZE_WHITESPACE": 4, "ELLIPSIS": 8, "SKIP": 16, "IGNORE_EXCEPTION_DETAIL": 32}
_RULE = "*" * 70
_TRACEBACK = "Traceback (most recent call last):"


class TestResults(_Record):
    _names = ("failed", "attempted")


class _Example:
    def __init__(self, source: str, wanted: str, line: int) -> None:
        self.source, self.wanted, self.line = source, wanted, line

    def flags(self, flags: int) -> int:
        """The flags once its `# doctest:` comments are applied."""
        for line in self.source.splitlines():
            _, mark, comment = line.rpartition("#")
            head, _, words = comment.partition(":")
            if mark and head.lstrip() == "doctest" and "'" not in words and '"' not in words:
                for word in words.replace(",", " ").split():
                    flag = _FLAGS.get(word[1:]) or _refuse(f"l'option {word} de doctest")
                    flags = flags | flag if word[0] == "+" else flags & ~flag
        return flags

    def exception(self) -> str | None:
        """The last lines of the traceback that it expects, if it expects one."""
        lines = self.wanted.splitlines(True)
        if lines and lines[0].rstrip() == _TRACEBACK:
            for rank in range(1, len(lines)):
                if lines[rank][0].isalnum() or lines[rank][0] == "_":
                    return "".join(lines[rank:])
        return None


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _examples(text: str, name: str) -> list[_Example]:
    lines = text.expandtabs().split("\n")
    common = min([_margin(line) for line in lines if line.strip()], default=0)
    lines = [line[common:] for line in lines] + [""]

    def malformed(rank: int, fault: str, french: str) -> NoReturn:
        text = f"line {rank + 1} of the docstring for {name} {fault}: {lines[rank]!r}"
        _fail("ValueError", text, f"à la ligne {rank + 1} de la documentation de {name}, {french}")

    def unindented(rank: int, prompt: str) -> str:
        if not lines[rank].startswith(" " * margin + prompt):
            malformed(
                rank, "has inconsistent leading whitespace", "la marge n'est pas celle de >>>"
            )
        rest = lines[rank][margin + len(prompt) :]
        if prompt and rest[:1].strip(" "):
            malformed(rank, f"lacks blank after {prompt}", f"il manque une espace après {prompt}")
        return (rest[1:] if prompt else rest) + "\n"

    examples, rank = [], 0
    while rank < len(lines):
        first, margin = rank, _margin(lines[rank])
        rank += 1
        if not lines[first].startswith(">>>", margin):
            continue
        source, wanted = unindented(first, ">>>"), ""
        while lines[rank].lstrip(" ").startswith("..."):
            source += unindented(rank, "...")
            rank += 1
        while lines[rank].strip(" ") and not lines[rank].lstrip(" ").startswith(">>>"):
            wanted += unindented(rank, "")
            rank += 1
        source = source.removesuffix("\n\n") + "\n" if source.endswith("\n\n") else source
        if source.count("\n") > 1 or source.strip(" \n")[:1] not in ("", "#"):
            examples.append(_Example(source, wanted, first))
    return examples


def _documented(owner: Any, name: str, module: Any, found: dict[str, Any]) -> dict[str, Any]:
    """Adds to `found` an object, then the functions and classes that the module defines in it."""
    if any([owner is other for other in found.values()]):
        return found
    found[name] = owner
    if type(owner) in (type, type(module)):
        for key, value in _fields(owner).items():
            if type(value) in (staticmethod, classmethod):
                value = value.__func__
            is_own = type(value) in (type, _function) and value.__module__ == module.__name__
            if is_own or type(value) is property and owner is not module:
                _documented(value, f"{name}.{key}", module, found)
    return found


def _fits_with_gaps(wanted: str, got: str) -> bool:
    if "..." not in wanted:
        return False
    first, *middle, last = wanted.split("...")
    if len(first) + len(last) > len(got) or not (got.startswith(first) and got.endswith(last)):
        return False
    rest = got[len(first) : len(got) - len(last)]
    for piece in middle:
        if piece not in rest:
            return False
        rest = rest[rest.find(piece) + len(piece) :]
    return True


def _fits(wanted: str, got: str, flags: int) -> bool:
    if wanted == got or (wanted, got) in (("1\n", "True\n"), ("0\n", "False\n")):
        return True
    wanted = "\n".join(
        ["" if line.rstrip() == "<BLANKLINE>" else line for line in wanted.split("\n")]
    )
    got = "\n".join([line if line.strip() else "" for line in got.split("\n")])
    if flags & NORMALIZE_WHITESPACE:
        wanted, got = " ".join(wanted.split()), " ".join(got.split())
    return wanted == got or flags & ELLIPSIS != 0 and _fits_with_gaps(wanted, got)


def _section(title: str, text: str) -> str:
    if not text:
        return f"{title} nothing\n"
    return f"{title}:\n" + "\n".join([line and "    " + line for line in text.split("\n")])


def _class_named(text: str) -> str:
    return text.split("\n")[0].split(":")[0].split(".")[-1]


def _fault(example: _Example, namespace: Any, flags: int) -> str | None:
    """What is wrong with an example, if anything is."""
    outer, raised = _swap_capture(""), None
    try:
        _run(example.source, namespace)
    except BaseException as error:
        kind = type(error)
        prefix = "" if kind.__module__ in ("builtins", "__main__") else kind.__module__ + "."
        raised = prefix + kind.__qualname__ + (str(error) and f": {error}") + "\n"
    got = _swap_capture(outer)
    if (displayed := _take_displayed()) is not None:
        namespace._ = displayed
    got = got and got.removesuffix("\n") + "\n"
    if raised is None:
        if _fits(example.wanted, got, flags):
            return None
    elif (expected := example.exception()) is None:
        return _section("Exception raised", f"{_TRACEBACK}\n{raised}")
    elif _fits(expected, raised, flags):
        return None
    elif flags & IGNORE_EXCEPTION_DETAIL and _class_named(expected) == _class_named(raised):
        return None
    else:
        got += f"{_TRACEBACK}\n{raised}"
    got = "".join(
        [(line if line.strip(" ") else "<BLANKLINE>") + "\n" for line in got.split("\n")[:-1]]
    )
    return _section("Expected", example.wanted) + _section("Got", got)


def _try_all(
    owner: Any, name: str, examples: list[_Example], namespace: Any, verbose: Any, common_flags: int
) -> tuple[int, int]:
    failed = attempted = 0
    for example in examples:
        flags = example.flags(common_flags)
        if flags & SKIP:
            continue
        attempted += 1
        if verbose:
            print(end=_section("Trying", example.source) + _section("Expecting", example.wanted))
        if fault := _fault(example, namespace, flags):
            failed += 1
            origin = owner.fget if type(owner) is property else owner
            file, line = _where(getattr(origin, "__wrapped__", origin))
            print(f'{_RULE}\nFile "{file}", line {line + example.line}, in {name}')
            print(end=_section("Failed example", example.source) + fault)
        elif verbose:
            print("ok")
    return failed, attempted


def _summarize(results: list[tuple[str, tuple[int, int]]], total: Any, verbose: Any) -> None:
    empty = [f"    {name}" for name, (_, tried) in results if not tried]
    passed = [f" {tried:3} tests in {name}" for name, (bad, tried) in results if tried and not bad]
    failed = [f" {bad:3} of {tried:3} in {name}" for name, (bad, tried) in results if bad]
    if verbose and empty:
        print(f"{len(empty)} items had no tests:", *empty, sep="\n")
    if verbose and passed:
        print(f"{len(passed)} items passed all tests:", *passed, sep="\n")
    if failed:
        print(_RULE, f"{len(failed)} items had failures:", *failed, sep="\n")
    if verbose:
        print(f"{total.attempted} tests in {len(results)} items.")
        print(f"{total.attempted - total.failed} passed and {total.failed} failed.")
    if failed or verbose:
        print(f"***Test Failed*** {total.failed} failures." if failed else "Test passed.")


def testmod(
    m: Any = None,
    name: str | None = None,
    globs: Any = None,
    verbose: Any = None,
    report: bool = True,
    optionflags: int = 0,
    **others: Any,
) -> TestResults:
    if others or globs is not None or optionflags & ~sum(_FLAGS.values()):
        _refuse("cette option de doctest.testmod")
    module = _main() if m is None else m
    if type(module) is not type(_main()):
        _fail("TypeError", f"testmod: module required; {m!r}", "testmod attend un module, ou rien")
    found = _documented(module, name or module.__name__, module, {})
    examples = {name: _examples(str(owner.__doc__ or ""), name) for name, owner in found.items()}
    namespaces = {name: _namespace(module) for name in found if examples[name]}
    results = [
        (
            name,
            _try_all(found[name], name, examples[name], namespaces.get(name), verbose, optionflags),
        )
        for name in sorted(found)
    ]
    total = TestResults(*[sum([counts[side] for _, counts in results]) for side in (0, 1)])
    if report:
        _summarize(results, total, verbose)
    return total
