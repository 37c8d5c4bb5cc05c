class A:
    compte = 0

    def __init__(self):
        self.__secret = 1
        A.compte += 1

    def qui(self):
        return "A"

    @property
    def secret(self):
        return self.__secret

    @secret.setter
    def secret(self, valeur):
        self.__secret = valeur * 2

    @staticmethod
    def fixe(x):
        return x

    @classmethod
    def nom(cls):
        return cls.__name__


class B(A):
    def qui(self):
        return "B" + super().qui()


class C(A):
    def qui(self):
        return "C" + super().qui()


class D(B, C):
    def __getattr__(self, nom):
        return nom.upper()

    def __call__(self, x):
        return self.qui() * x


d = D()
d.secret += 2
print(d.qui(), d.secret, vars(d), d.fixe(3), d.nom(), D.nom(), d.absent, d(2), D.__mro__)


def appelle(objets):
    return [(objet.qui(), objet.compte) for objet in objets]


a, b = A(), B()
print(appelle([a, a, b]))
A.qui = lambda self: "autre"
b.qui, b.compte = lambda: "propre", -1
print(appelle([a, a, b, B()]))
del b.qui
b.x, a.y, a.x = 1, 2, 3
print(appelle([b]), vars(a), vars(b))


class Compte:
    def __init__(self, n):
        self.n = n

    def __iter__(self):
        return self

    def __next__(self):
        if not self.n:
            raise StopIteration
        self.n -= 1
        return self.n


def deux_fois(f):
    return lambda *args: f(f(*args))


@deux_fois
def double(x: int) -> int:
    return 2 * x


u, *v = Compte(3)
print(u, v, [k for k in Compte(2)], 1 in Compte(4), double(1), isinstance(d, (int, C)))
reste = Compte(6)
try:
    u, v = reste
except ValueError as erreur:
    print(erreur, list(reste))


class Sans_fin:
    def __init__(self, n):
        global fond
        fond = n
        Sans_fin(n + 1)


try:
    Sans_fin(1)
except RecursionError:
    print(fond)
