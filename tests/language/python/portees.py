x = "global"


def externe(a, b=2, /, c=3, *reste, d, e=5, **autres):
    x = "externe"

    class C:
        x = "classe"
        vus = [x for _ in range(1)], x

        def m(self):
            return x

    def change():
        nonlocal a
        global y
        a, y = a + 1, a

    change()
    return C.vus, C().m(), a, b, c, reste, d, e, autres


print(externe(1, d=4), y)
print(externe(*range(5), **{"d": 0, "b": 1}, z=2))
print([f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in (1, 2)]])
print([[j for j in range(i)] for i in range(3) if (dernier := i)], dernier, [x for x in x], x)
source = [1, 2]
paresseux = (print("vu", v) or v * k for v in source)
source, k = [9], 10
print(next(paresseux), list(paresseux), list(paresseux))


def ordre(v):
    print(v, end=" ")
    return v


t = [0, 0, 0]
i = t[i] = ordre(1)
i, t[i] = 2, 7
t[ordre(0)] += ordre(5)
a, (b, *c), d = ordre(1), "xyz", {ordre(2): ordre(3)}
print(t, a, b, c, d, ordre(1) < ordre(2) > ordre(3) < ordre(4), f"{a=} {b!r:>{a + 4}}")


def locales(drapeau):
    n = 1
    n = n + (n := 5) + n
    if drapeau:
        v = n
    for w in ():
        pass
    try:
        return v, w
    except UnboundLocalError as erreur:
        return n, str(erreur)


print(locales(True), locales(False))
