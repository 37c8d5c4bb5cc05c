from __future__ import annotations

if False:
    from _machine import Any, Iterable, _fail, _refuse

QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE = range(4)

_DIALECTS = {
    "excel": {},
    "excel-tab": {"delimiter": "\t"},
    "unix": {"lineterminator": "\n", "quoting": QUOTE_ALL},
}


class Error(Exception):
    pass


class _Rules:
    def __init__(self, dialect: str, options: Any) -> None:
        self.delimiter, self.quotechar, self.lineterminator = ",", '"', "\r\n"
        self.quoting, self.skipinitialspace = QUOTE_MINIMAL, False
        if dialect not in _DIALECTS:
            raise Error("unknown dialect")
        for name, value in (_DIALECTS[dialect] | options).items():
            if not hasattr(self, name) or value is None:
                _refuse(f"l'option {name}={value!r} de csv")
            if name in ("delimiter", "quotechar") and len(value) != 1:
                text = f'"{name}" must be a 1-character string'
                _fail("TypeError", text, f"{name} doit être un seul caractère")
            setattr(self, name, value)


class reader:
    def __init__(self, lines: Iterable[Any], dialect: str = "excel", /, **options: Any) -> None:
        self._lines = iter(lines)
        self._rules = _Rules(options.pop("dialect", dialect), options)
        self.line_num = 0

    def __iter__(self) -> Any:
        return self

    def _line(self, *default: Any) -> Any:
        line = next(self._lines, *default)
        if type(line) is str:
            self.line_num += 1
        elif line is not None:
            kind = type(line).__name__
            raise Error(
                f"iterator should return strings, not {kind} (the file should be opened in text mode)"
            )
        return line

    def _quoted(self, line: str | None) -> tuple[str, str]:
        """What follows an opening quote: the field's text, and the rest of its last line."""
        quote, text = self._rules.quotechar, ""
        while line is not None:
            piece, closing, line = line.partition(quote)
            text += piece
            if not closing:
                line = self._line(None)
            elif line.startswith(quote):
                text, line = text + quote, line[1:]
            else:
                return text, line
        return text, ""

    def __next__(self) -> Any:
        rules, line, row = self._rules, self._line(), []
        more = line.rstrip("\r\n")
        while more:
            if rules.skipinitialspace:
                line = line.lstrip(" ")
            is_quoted = line.startswith(rules.quotechar) and rules.quoting != QUOTE_NONE
            start, line = self._quoted(line[1:]) if is_quoted else ("", line)
            end, more, line = line.partition(rules.delimiter)
            end = end if more else end.rstrip("\r\n")
            if "\n" in end or "\r" in end:
                _refuse("une fin de ligne au milieu d'un champ csv sans guillemets")
            is_number = rules.quoting == QUOTE_NONNUMERIC and end and not is_quoted
            row.append(float(end) if is_number else start + end)
        return row


class writer:
    def __init__(self, file: Any, dialect: str = "excel", /, **options: Any) -> None:
        self._file = file
        self._rules = _Rules(options.pop("dialect", dialect), options)

    def _field(self, value: Any, is_alone: bool) -> str:
        rules, text = self._rules, "" if value is None else str(value)
        quote = rules.quotechar
        signs = rules.delimiter + quote + "\r\n" + rules.lineterminator
        needs_quotes = any([sign in text for sign in signs]) or is_alone and not text
        if needs_quotes and rules.quoting == QUOTE_NONE:
            raise Error("need to escape, but no escapechar set")
        is_text = rules.quoting == QUOTE_NONNUMERIC and not isinstance(value, (int, float))
        if needs_quotes or is_text or rules.quoting == QUOTE_ALL:
            return quote + text.replace(quote, quote * 2) + quote
        return text

    def writerow(self, row: Any, /) -> Any:
        try:
            items = iter(row)
        except TypeError:
            raise Error(f"iterable expected, not {type(row).__name__}") from None
        values = list(items)
        fields = [self._field(value, len(values) == 1) for value in values]
        return self._file.write(self._rules.delimiter.join(fields) + self._rules.lineterminator)

    def writerows(self, rows: Iterable[Any], /) -> None:
        for row in rows:
            self.writerow(row)


class DictReader:
    def __init__(
        self,
        f: Any,
        fieldnames: Any = None,
        restkey: object = None,
        restval: object = None,
        dialect: str = "excel",
        **options: Any,
    ) -> None:
        self.reader = reader(f, dialect, **options)
        self._names, self.restkey, self.restval = fieldnames, restkey, restval

    @property
    def fieldnames(self) -> Any:
        if self._names is None:
            self._names = next(self.reader, None)
        return self._names

    @fieldnames.setter
    def fieldnames(self, names: Any) -> Any:
        self._names = names

    @property
    def line_num(self) -> int:
        return self.reader.line_num

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        names = self.fieldnames
        while not (row := next(self.reader)):
            pass
        record = dict(zip(names, row + [self.restval] * (len(names) - len(row))))
        if surplus := row[len(names) :]:
            record[self.restkey] = surplus
        return record


class DictWriter:
    def __init__(
        self,
        f: Any,
        fieldnames: Any,
        restval: object = "",
        extrasaction: str = "raise",
        dialect: str = "excel",
        **options: Any,
    ) -> None:
        self.writer = writer(f, dialect, **options)
        self.fieldnames, self.restval, self.extrasaction = fieldnames, restval, extrasaction

    def writeheader(self) -> Any:
        return self.writer.writerow(self.fieldnames)

    def writerow(self, rowdict: Any) -> Any:
        unknown = ", ".join([repr(key) for key in rowdict.keys() if key not in self.fieldnames])
        if unknown and self.extrasaction == "raise":
            text = f"dict contains fields not in fieldnames: {unknown}"
            _fail("ValueError", text, f"il manque dans fieldnames : {unknown}")
        return self.writer.writerow([rowdict.get(name, self.restval) for name in self.fieldnames])

    def writerows(self, rowdicts: Iterable[Any]) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)
