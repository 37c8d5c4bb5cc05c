class Garde:
    def __init__(self, nom, avale=False):
        self.nom, self.avale = nom, avale

    def __enter__(self):
        print("entre", self.nom)
        return self.nom

    def __exit__(self, classe, erreur, trace):
        print("sort", self.nom, classe, erreur)
        return self.avale


def boucle():
    for i in range(5):
        try:
            with Garde(i) as n:
                if n == 0:
                    continue
                if n == 2:
                    break
                1 / 0
        except ZeroDivisionError:
            print("rattrapée")
        else:
            print("jamais")
        finally:
            print("fin", i)
    else:
        print("jamais")
    while i:
        i -= 1
    else:
        try:
            return i
        finally:
            i = 9


def remplace():
    for _ in "ab":
        try:
            raise KeyError(1)
        finally:
            return "finally"


def relance():
    raise


class Erreur(ValueError):
    def __init__(self, code):
        super().__init__(f"code {code}")
        self.code = code


print(boucle(), remplace())
with Garde("a", True), Garde("b"):
    raise Erreur(3)
try:
    try:
        [][0]
    except (KeyError, IndexError) as e:
        try:
            relance()
        except LookupError as f:
            print(e is f)
        raise Erreur(4) from e
except ValueError as g:
    print(repr(g), g.code, repr(g.__cause__))
try:
    e
except NameError as absent:
    print(absent)
for appel in (lambda: boucle(1), lambda: Garde(), lambda: Garde(1, nom=2), lambda: Garde(x=1)):
    try:
        appel()
    except TypeError as erreur:
        print(erreur)
