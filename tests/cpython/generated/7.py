def t(x):
    print("<", x, end="> ")
    return x

def bump():
    global a
    a += 1
    u.append(a % 7)
    del u[9:]
    return a

class Box:
    made = 0
    def __init__(self, n=0, *, items=None):
        self.n, self.items, self.__hidden = n, items or [n], n % 5
        Box.made += 1
    def __repr__(self): return f"{type(self).__name__}({self.n}, {self.items})"
    def __eq__(self, other): return isinstance(other, Box) and self.n == other.n
    def __lt__(self, other): return self.n < other.n
    def __add__(self, k): return type(self)((self.n + k) % 100, items=self.items)
    def __len__(self): return len(self.items)
    def __getitem__(self, i): return self.items[i]
    def __enter__(self): return t(self.n)
    def __exit__(self, kind, error, _): return t(kind is not None and self.n % 2 == 0)
    @property
    def half(self): return self.n // 2 + self.__hidden
    @half.setter
    def half(self, k): self.n = 2 * k % 100

class Crate(Box):
    def __init__(self, n=1, **options): super().__init__(n + 1, **options)
    def __lt__(self, other): return not super().__lt__(other)

a, b, x, s, u, v = 3, -8, 1.5, "été", [4, 1, 3], [2, 7]
d, e, o = {1: 2, 5: 0}, {8, 1}, Box(6)
def f(p, q=2, *rest, k=1): return (p * q + k + len(rest)) % 50

try:
    if True:
        if (u is v):
            assert ((True + 1) in [y * z for y in u[:3] for z in range(y % 3)]), (''[::-1] + s.replace('', 'ab'))
        elif len(u):
            s = '%d|%5.2f' % (0, -3.75)[''.find('a b'):f(2, k=1, q=0)][:12]
            for a in list(({24, 8, 0, 2 ** 4} - set()))[:3]:
                s += 'a b'[::-1][::-1][:2]
                b -= bump() % 5
                raise KeyError(round((len(u) / 7)))
            else:
                e ^= {y % 64 for y in e}
                a, u[a % 2] = (1 % f(1)) % 9, (7 if (7 in u) else 1) % 9
                u = [y * z for y in [w.n for w in sorted([o, o, o])][:3] for z in range(y % 3)][:8]
            assert False, '{}-{}'.format((o + 2), (o in [o]))
        else:
            u[((False + 1) + a) % 3] = o.n % 99
        raise KeyError(([1, 2, 3].count(o.half) << 62) % 97)
    elif (o[0] // d.get(7, o.half)):
        b -= bump() % 5
        for n4, b in enumerate(range(len(u) % 4, -1, -2)):
            if (Box(0 % 100) > Box(o.half % 100)): break
    else:
        with o as b:
            (a, b), s = u[:2], f"{a:>4}{bump()}{a}{u}{o!r}"[:3]
            u, v = v, u
        def n6(p, q=[]):
            global a, b, x, s, u, v, d, e, o
            q.append(p)
            if ([w.n for w in sorted([o, Box(), o])] == u[0:]): return [1, 2, 3][::-2].count((b := 0 % 50)), b
            n7 = 0
            while (n7 := n7 + 1) < 3 and (Box(1 % 100) > Box(len(u) % 100)):
                u.sort(reverse=(o > o))
                e -= set({}).difference(list(range(b % 6)))
            else:
                if (('a b' < '') and (u is v)): return
                x = ((0.1 + len(u)) * round(0.1, 2)) % 100
                print(list(range((o.n ** 23 >> 70) % 89 % 6)), (o.half < a))
            return q[-2:], b
        print(n6((b := u[1 % 3] % 50) % 9), n6(p=a))
    o.n += len(u) % 5
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        d.pop(((7 if (u is v) else o.n) // a) % 9, 0)
        with (o + 7) as b:
            try:
                for a in [1, b, o[0]][:3]:
                    print({**(d | {}), f(*[1, 2, 3]): sum(y * a for y in u if y != a)}, ({y * 8 for y in []} | {24, 8, 0, 2 ** 4}))
                else:
                    b -= bump() % 5
                    u[t([y - z for y, z in zip(u, reversed(v))][(a or 1) % 3]) % 2] += t(f(b, k=(lambda y, z=a: y - z + b)(a), q=u[-1])) % 9
                e.add({y: y % 3 for y in u}.get((a or 2), f(a)) % 99)
                o.half = (v + u).count(1)
            finally:
                try:
                    e.add(sum(list({24, 8, 0, 2 ** 4})) % 99)
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u[1:2] = u[:3]
                    u += (u + [y - z for y, z in zip(u, reversed(u))])[:2]
                    print((u + [y + a for y in [1, 2, 3] if y % 2]), (not [o.n, 0, b]))
                else:
                    u[0], u[-1] = u[-1], u[0]
            a = b = int((2.0 * -3.75)) % 9
            try:
                if False:
                    e -= {24, 8, 0, 2 ** 4}
                    s = format((1e-3 - -3.75), '8.3g')[:12]
                    o.n += [y + a for y in v if y % 2][(-1 << 62) % 97 % 3] % 5
                elif ((b + o.half) // sum([])):
                    a += -1 % 9
                else:
                    a, *v = [g() for g in [lambda: y for y in []]][:6]
                    u += [][:2]
                    a = 2 % 1000
                n14 = 0
                while (n14 := n14 + 1) < 3 and (a < b):
                    a = (o.items.count(0) & a) % 1000
                else:
                    u[0], u[-1] = u[-1], u[0]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                print(a, 0.1, 'ab')
            else:
                try:
                    o = Box()
                    print({o.items.count(-1): v.count(o.n), len(e): (False + 1)}, e)
                    u = ([*[1, 2, 3], a] + list(range(o.n % 6)))[:8]
                finally:
                    u[t(((o.n % o.n) + o.n)) % 2] += t(7) % 9
                    u[0], u[-1] = u[-1], u[0]
                    b -= bump() % 5
                n16 = 0
                while (n16 := n16 + 1) < 3 and (u is v):
                    b -= bump() % 5
                    a, *v = list({y: y % 3 for y in u}.values())[:6]
                else:
                    v = u
                    del u[1 % 4]
                    print({(lambda y, z=a: y - z + b)(1): (0 ^ o.half), sum(y * a for y in u if y != a): f(b, k=o.n, q=0)}, {a, (1 - 7), o.n})
                try:
                    u.append(u[o.n % 3] % 99)
                    u[0], u[-1] = u[-1], u[0]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u = list(range((-2) % 6))[:8]
                    u[(lambda y, z=a: y - z + b)(t(a)) % 3] = f((-1 ** 23 >> 70) % 89) % 99
                else:
                    d[abs(2) % 9] = (-(b := a % 50)) % 99
                    a, *v = u[:6]
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        def inner():
            nonlocal a, b, x, s, u, v, d, e, o
            print(-1, round(x, 2), '')
            n18 = 0
            while (n18 := n18 + 1) < 3 and any(t(y) > a for y in u[::-2][:4]):
                def n19(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    d.pop((min(7, a) << 62) % 97 % 9, 0)
                    with Crate(o.half % 100, items=o.items[:5]) as b:
                        assert (a in [1, 2, 3]), ''.join(map(str, [])).join(map(str, list(e)))
                    assert False, ('a b' + 'a b')[sum(y * a for y in v if y != a) % 2]
                    return q[-2:], b
                print(n19(abs((lambda y, z=a: y - z + b)(1)) % 9), n19(p=a))
                o.n += v[f(-1) % 3] % 5
            else:
                for n21, b in enumerate(range(7 % 4, -1, -2)):
                    o.half = f(b)
                    s = f"{a:>4}{bump()}{a}{u}{o!r}"[:12]
                    for a in [a, a, int(0.1)][:3]:
                        print(Box(1 % 100), ((a < b) + 1), sep=s)
                        if (not list(range(0 % 6))): break
                        u[t((int(x) - 7)) % 2] += t(d[0]) % 9
                    else:
                        v.insert(a % 9, a)
                        d.pop(d.get(u.count(0), (b := 1 % 50)) % 9, 0)
                        a = b = 0 % 9
                a, *v = [1, 2, 3][:6]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    with (Box() + -1) as b:
        print(u, (f"{a:>4}{bump()}{a}{u}{o!r}" < f"{a:>4}{bump()}{a}{u}{o!r}"))
    x = (o.half / f(a, k=1, q=o.half)) % 100
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        v.insert(f(a) % 9, a)
        x = (round(0.1, 2) + int(-3.75)) % 100
        e -= {24, 8, 0, 2 ** 4}
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        def inner():
            nonlocal a, b, x, s, u, v, d, e, o
            e -= {24, 8, 0, 2 ** 4}
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    if (e <= e):
        a, u[a % 2] = Box.made % 9 % 9, 2 % 9
        if (0 == -3.75):
            with o as b:
                a = int(round(0.1, 2)) % 1000
            try:
                v.insert(u.pop() % 9, a)
                x = ((-3.75 * x) - (1e-3 - 1e-3)) % 100
            finally:
                u, v = v, u
                e.add((b % -1) % 99)
        elif f(a):
            u[t((-min(1, 1))) % 2] += t((1 or 0)) % 9
            u[t(len(u)) % 2] += t(b) % 9
        else:
            u[t(u[-1]) % 2] += t(((b * a) ^ u[-1])) % 9
            if (False or (True and (a < b))):
                u += sorted(list(range(a % 6)), key=lambda y: t(y) % 3)[:2]
                s = f"{a:>4}{bump()}{a}{u}{o!r}"[:12]
                print({(a ** 23 >> 70) % 89: 1, o.half: (2 + -1)}, {y * 8 for y in (v + u)})
            elif Crate(b % 100, items=[][:5])[0]:
                assert True, (('' * (o.half % 3)) * ((1 // len(u)) % 3))
                u.sort(reverse=((o.half or 0) < d.get(a, -1)))
                u, v = v, u
            else:
                s += ('a b'.upper() * ((a << 62) % 97 % 3))[:2]
                a += {}.get(v.count(a), t(o.n)) % 9
        b -= bump() % 5
    elif 7:
        a, b = b, (a + f(*list({}.values()))) % 1000
    else:
        print({y: y % 3 for y in [w.n for w in sorted([o, Box(), o])]}, ({y * 8 for y in [1, 2, 3]} | {24, 8, 0, 2 ** 4}))
        try:
            u[t((b := o.n % 50)) % 2] += t((round(x) * f(o.n, k=o.half, q=1))) % 9
            n30 = 0
            while (n30 := n30 + 1) < 3 and (Crate(a % 100, items=u[:5]) > o):
                print(dict(enumerate([y - z for y, z in zip([], reversed([]))])), e)
                v.insert(7 % 9, a)
            else:
                o.n += ((2 & o.n) * o.n) % 5
                d[(b << 62) % 97 % 9] = (-7) % 99
                a, *v = [y - z for y, z in zip(o.items, reversed((u + [1, 2, 3])))][:6]
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            with Box() as b:
                u[0], u[-1] = u[-1], u[0]
                u[t((-1 * 1)) % 2] += t((1 and o.n)) % 9
            if (e.difference(u) <= (set() ^ set())): raise
        finally:
            try:
                x = ((2.0 + o.n) * 1e-3) % 100
                u[1:2] = [g() for g in [lambda: y for y in v]][:3]
            finally:
                print(dict(enumerate([a, 7, 0])), set(u))
                raise KeyError((o.n ^ int(1e-3)))
            v.insert(f(*u) % 9, a)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        for a in v[:3]:
            u[0], u[-1] = u[-1], u[0]
            assert ({24, 8, 0, 2 ** 4}.union(v) <= e), s
            a += (o.n ^ (b := a % 50)) % 9
        else:
            print(list(range(Box.made % 9 % 6)), (a < b))
            print(Box(), o.n, sep='a b'.join(map(str, u)))
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        def inner():
            nonlocal a, b, x, s, u, v, d, e, o
            a, b = b, (a + 1) % 1000
            def n34(p, q=[]):
                global a, x, s, u, v, d, e, o; b = p
                q.append(p)
                try:
                    def n36(p, q=[]):
                        global a, b, x, s, u, v, d, e, o
                        q.append(p)
                        u[t((b := round(0.1) % 50)) % 2] += t(abs((o.half and o.half))) % 9
                        return q[-2:], b
                    print(n36((Box() + a).n % 9), n36(p=a))
                    u[int((1e-3 - 1e-3)) % 3] = a % 99
                    if False: return ((a - a) ** 23 >> 70) % 89, b
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    b -= bump() % 5
                    print((b := Box().n % 50), -3.75, 'ab')
                    print(Box(), f(*u), sep=format(2.0, '8.3g'))
                else:
                    u[0], u[-1] = u[-1], u[0]
                    v.insert(u.pop() % 9, a)
                try:
                    with ((o + len(u)) + t(-1)) as b:
                        a, *v = [7, a, ((a < b) + 1)][:6]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    n39 = 0
                    while (n39 := n39 + 1) < 3 and ((o.half in u) or (b != o.half != 2)):
                        if ((2 - 0) == (1e-3 - 1e-3)): break
                        print(o, len(u), sep=('' + '')[f(o.half) % 2])
                    else:
                        u, v = v, u
                        u[0], u[-1] = u[-1], u[0]
                        u = list(range(len('ab') % 6))[:8]
                    for n40, b in enumerate(range(round((a / 0)) % 4, -1, -2)):
                        u[0], u[-1] = u[-1], u[0]
                        s = s[:12]
                    v = u
                finally:
                    a = b = b % 9
                    if (u is v):
                        print(o, len(u), sep=('{}-{}'.format(o, (u is v)) + format(1e-3, '8.3g')))
                        u += [*sorted(o.items, key=lambda y: t(y) % 3), d[0]][:2]
                        print(o, (d[o.n] - bump()), sep=('a b' * (b % 3)).upper())
                    elif o.n:
                        a = b = (f(o.n, k=0, q=7) ^ (o.n or 2)) % 9
                    else:
                        e ^= {y % 64 for y in e}
                        s += '%d|%5.2f' % ((1 // 1), (x + b))[:2]
                u.sort(reverse=(-1 in list(e)))
                return q[-2:], b
            print(n34({y: y % 3 for y in v}.get((o.half % 0), Box()[0]) % 9), n34(p=a))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    try:
        with (Crate(2 % 100, items=v[:5]) + -1) as b:
            e.add(f(*o.items) % 99)
            n44 = 0
            while (n44 := n44 + 1) < 3 and ([y * z for y in [1, 2, 3][:3] for z in range(y % 3)] > list(range(2 % 6))):
                d[len(u) % 9] = ((o.half if True else o.half) << 62) % 97 % 99
            else:
                u.append(min(b, u[-1]) % 99)
            e.discard((-1 ** 23 >> 70) % 89)
        for a in list((e & {24, 8, 0, 2 ** 4}))[:3]:
            e.discard((-sum([])))
            o = Crate((7 ** 23 >> 70) % 89 % 100, items=v[:5])
            for n46, b in enumerate(range(f((lambda y, z=a: y - z + b)(o.half), k=7, q=d[o.half]) % 4, -1, -2)):
                v.insert((a - abs(b)) % 9, a)
        else:
            v = u
            d.pop(abs(o.half) % 9, 0)
            e -= (set() | {24, 8, 0, 2 ** 4}).union(sorted([1, 2, 3], key=lambda y: t(y) % 3))
        a, *v = [][:6]
    finally:
        a, u[a % 2] = ((lambda y, z=a: y - z + b)(b) if (o.items > u) else o.half) % 9, a % 9
        assert (d.get(b, a) != 7 != (o.n // o.n)), '%d|%5.2f' % (o.half, (x // 0.1))
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        for n47, b in enumerate(range(a % 4, -1, -2)):
            print(a, Crate(a % 100, items=[][:5])[0])
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        def inner():
            nonlocal a, b, x, s, u, v, d, e, o
            e.add(((7 <= len(u) < o.n) + 1) % 99)
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
