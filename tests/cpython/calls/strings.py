from table import methods, table

TEXTS = ["", " ", "a", "abcabc", "  Un été\tà Paris \n", "l'ÉTÉ d'o2b", "aaa", "ß ǆ ﬁ İ", "ΟΔΟΣ Σ", "-12", "a,b,,c,", "x\r\ny\rz\x0b\u2028\n"]
KINDS = ["Ab Cd", "AB1", "ab_", "1a", "123", "²", "½", "٣", "\x1c\xa0", "é", "e\u0301", "😀", "ǅ"]
methods("lower upper casefold swapcase capitalize title strip lstrip rstrip split rsplit splitlines expandtabs", TEXTS + KINDS)
methods("isalpha isalnum isdecimal isdigit isnumeric isspace isascii isprintable islower isupper istitle isidentifier", TEXTS + KINDS)
PARTS = ["", "a", "aa", "bc", "é", ",", " \n", None, 1, ("x", "a"), ("z", 1)]
methods("find rfind index rindex count startswith endswith", TEXTS[:7], PARTS)
methods("strip lstrip rstrip split rsplit partition rpartition removeprefix removesuffix", TEXTS[:7] + TEXTS[10:11], PARTS[:9])
BOUNDS = [None, 0, 2, -2, 6, 7, -99, 10**20]
methods("find rfind count startswith endswith", ["éaébéa"], ["", "éa"], BOUNDS, BOUNDS)
methods("find", ["a"], ["a"], [1.0, "a"])
methods("split rsplit", ["", " a  b c ", "a,b,,c,", "aaaaa"], [None, ",", "aa"], [0, 1, 2, -1, 1.0])
methods("splitlines", TEXTS[-1:], [True, False])
methods("replace", ["", "été", "aaaa"], ["", "é", "aa", 1], ["", "xy", None])
methods("replace", ["été", "aaaa"], ["", "a"], ["-"], [0, 1, 2, -1, "1"])
methods("center ljust rjust zfill expandtabs", ["", "é", "ab", "-7", "+", "a\tbc\t\n\td"], [-1, 0, 3, 4, 5, 2.0])
methods("center ljust rjust", ["a", "ab"], [4, 5], ["é", "", "ab", 0])
methods("join", ["", ", "], [[], ["a"], ("a", "é"), "xyz", ["a", 1], {"k": 1}, 3, None])
table("translate", lambda text, *args: text.translate(str.maketrans(*args)), ["abcé"], ["aé"], ["xy", "x"], ["", "b"])
methods("translate", ["abc"], [{97: "xx", 98: None, 99: 233}, {97: 1.5}, str.maketrans({"a": "b"})])
methods("upper strip join find replace split center startswith zfill", ["a"], ["a"], ["a"], ["a"], ["a"])
methods("join find replace center count", ["a"])
table("keywords", lambda text: (text.split(sep=",", maxsplit=1), text.splitlines(keepends=True)), ["a,b,c\n"])
