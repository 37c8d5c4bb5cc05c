import csv
import io
import sys

from table import table

TEXT = 'nom;note\r\n"Dupont; É.";12\n\n"dit ""Jo""\nsuite";\nseul\na;b;c'
with open("essai.csv", "w", encoding="utf-8", newline="") as file:
    print(file.write(TEXT), file.closed, file.name, file.mode)
print(file.closed)
USES = {
    "read": lambda f: (f.read(3), f.read(), f.read()),
    "readline": lambda f: (f.readline(), f.readline(2), next(f), f.readlines(), f.readline()),
    "seek": lambda f: (f.read(), f.seek(0), f.readline()),
    "write": lambda f: f.write("x"),
    "closed": lambda f: (f.close(), f.read()),
    "reader": lambda f: list(csv.reader(f, delimiter=";")),
    "DictReader": lambda f: list(csv.DictReader(f, delimiter=";")),
    "fieldnames": lambda f: csv.DictReader(f).fieldnames,
}
table("reading", lambda use, newline: USES[use](open("essai.csv", encoding="utf-8", newline=newline)), USES, [None, ""])
table("open", lambda name, mode: open(name, mode).close(), ["absent.txt", "essai.csv"], ["r", "x", "q"])
for mode in ("w", "a", "w+", "a+", "r+"):
    with open("notes.txt", mode) as file:
        if mode == "r+":
            file.read()
        print(1, mode, sep=";", file=file)
        file.writelines(["a", "b\n"])
        try:
            print(repr(file.read()), file.seek(0), repr(file.read()))
        except OSError as error:
            print(type(error).__name__, error)
    print(repr(open("notes.txt").read()))
table("write", lambda value: open("notes.txt", "w").write(value), [1, ["a"]])
LINES = ["", "a", "a,", ",", ' a, "b"', '"a"b,c"d"', '"a', '1,"2",', '""', "a\n"]
table("reader", lambda line, options: list(csv.reader([line], **options)), LINES,
      [{}, {"skipinitialspace": True}, {"quoting": csv.QUOTE_NONE}, {"quoting": csv.QUOTE_NONNUMERIC}, {"delimiter": ";;"}])


class Sink:
    def write(self, text):
        return text


ROWS = [[], [""], [None, ""], ["a,b", 'c"', "d\n", " e"], [1, 2.5, True], "ab", 3]
table("writer", lambda row, options: csv.writer(Sink(), **options).writerow(row), ROWS,
      [{}, {"delimiter": ";", "lineterminator": "\n"}, {"quoting": csv.QUOTE_ALL}, {"quoting": csv.QUOTE_NONNUMERIC}, {"dialect": "unix"}])
writer = csv.DictWriter(Sink(), ["a", "b"])
print(repr(writer.writeheader()))
table("DictWriter", writer.writerow, [{"b": 1, "a": 2}, {"a": 1}, {"c": 1}])

sys.stdin, sys.stdout = io.StringIO("un\ndeux"), io.StringIO()
print(input("? "), input())
table("input", input, [""])
kept, sys.stdout = sys.stdout, sys.__stdout__
print(repr(kept.getvalue()))
