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
    v.insert(int(0.1) % 9, a)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        u, v = v, u
        def n1(p, q=[]):
            global a, x, s, u, v, d, e, o; b = p
            q.append(p)
            a, u[a % 2] = (round(-3.75) - sum(y * a for y in v if y != a)) % 9, len('ab') % 9
            o.n += [][-1:].count((len(u) or 2)) % 5
            return q[-2:], b
        print(n1(f(-1) % 9), n1(p=a))
        def n2(p, q=[]):
            global a, x, s, u, v, d, e, o; b = p
            q.append(p)
            with Crate(Box()[0] % 100, items=list(range(0 % 6))[:5]) as b:
                with ((Box() + o.n) + ((u is v) + 1)) as b:
                    o = (Box(2 % 100) + (b := b % 50))
                    if False: return ((1 << 62) % 97 ^ 0), b
                a, b = b, (a + 2) % 1000
            return q[-2:], b
        print(n2(o.half % 9), n2(p=a))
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
            b -= bump() % 5
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    b = (t(a) << 62) % 97 % 99 - 40
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        if (True or True):
            b = (o + 1)[0] % 99 - 40
            with Box(round(x) % 100) as b:
                u = [y - z for y, z in zip(list(set()), reversed(u))][:8]
        elif len(u):
            if False:
                e ^= {y % 64 for y in set(v).union([])}
            elif b:
                print((({} | d) | d), {a, (0 & b), a})
                n8 = 0
                while (n8 := n8 + 1) < 3 and (u is v):
                    print([y * z for y in [][:3] for z in range(y % 3)][(True + 1) % 3], sum(y * a for y in (o.items + []) if y != a))
                    o.half = (-min(2, 1))
                else:
                    d.pop(1 % 9, 0)
                b = ((lambda y, z=a: y - z + b)(7) // len(u)) % 99 - 40
            else:
                a, *v = u[:6]
                n9 = 0
                while (n9 := n9 + 1) < 3 and ((a < b) and (e <= set())):
                    u[0], u[-1] = u[-1], u[0]
                    if (o.items[::-2] > [1, 2, 3]): break
                else:
                    e -= set(d)
                    v = u
                    v.insert(o.n % 9, a)
                with Crate(t(7) % 100, items=list({24, 8, 0, 2 ** 4})[:5]) as b:
                    x = round((2.0 + a), 2) % 100
                    o.items = v
                    v = u
            for a in list(range((a * 1) % 6))[:3]:
                with o as b:
                    e.add(o.n % 99)
                for n13, b in enumerate(range(len('ab'.upper()) % 4, -1, -2)):
                    b = (bump() and (7 // 1)) % 99 - 40
                    d.pop(f(*list(set())) % 9, 0)
            else:
                n14 = 0
                while (n14 := n14 + 1) < 3 and ((Box() in [o]) and bool(Box())):
                    s = 'ab'[:12]
                    print(([] + [1, 2, 3])[::-2], (False and (a not in {24, 8, 0, 2 ** 4})))
                else:
                    u[0], u[-1] = u[-1], u[0]
                    o.n += f((2 % a), k=Box().n, q=((u is v) + 1)) % 5
                with Box() as b:
                    b = Box.made % 9 % 99 - 40
                    u.sort(reverse=(u is v))
                print((o + f(o.half, k=1, q=a)), o.n, sep=('a b'.replace('a b', 'ab') + repr([])))
        else:
            o.items = v
            for a in u[:3]:
                try:
                    x = ((0.1 // 1e-3) * (a / 0)) % 100
                    assert (a < b), s
                    if ((2 == -3.75) and (7 in d)): continue
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    e.discard([y + a for y in v if y % 2][0 % 3])
                    v.insert(a % 9, a)
                finally:
                    assert ((o + 1) in [(Box() + len(u))]), ''[o.n % 2].upper()
                try:
                    u[0], u[-1] = u[-1], u[0]
                    u.sort(reverse=(bump() == (0.1 - x)))
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u.sort(reverse=(u is v))
                else:
                    u[t(u.pop()) % 2] += t(min((2 ** 23 >> 70) % 89, (lambda y, z=a: y - z + b)(b))) % 9
            else:
                try:
                    d.pop((len('ab') & (2 * 2)) % 9, 0)
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    print(d, e)
                    e.add(max([1, 2, 3], default=(-2)) % 99)
                    print(Box.made % 9, u[-1])
                else:
                    d[(lambda y, z=a: y - z + b)(round(1e-3)) % 9] += 1
            def n20(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                d[f(-1, k=(b * 7), q=(b << 62) % 97) % 9] += 1
                for a in [*[1, b, o.half], bump()][:3]:
                    if ({24, 8, 0, 2 ** 4} <= {24, 8, 0, 2 ** 4}): return a, b
                else:
                    o.items = v
                if (sum(y * a for y in u if y != a) < len('ab')): return (b + 7), b
                return q[-2:], b
            print(n20(a % 9), n20(p=a))
        try:
            def n23(p, q=[]):
                global a, x, s, u, v, d, e, o; b = p
                q.append(p)
                for n24, b in enumerate(range(v[-1 % 3] % 4, -1, -2)):
                    d[int((x // -3.75)) % 9] += 1
                try:
                    u = list(range(len(u) % 6))[:8]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u.append(len(u) % 99)
                    if (not [*[1, 2, 3], a]): return u[-1], b
                    print([g() for g in [lambda: y for y in u]], False)
                else:
                    e ^= {y % 64 for y in (set() | (e & {24, 8, 0, 2 ** 4}))}
                with o as b:
                    a, u[a % 2] = (2 - -1) % 9, (b := (a << 62) % 97 % 50) % 9
                    e.discard((Box.made % 9 if False else f(0)))
                    raise KeyError((len(u) % f(*v)))
                return q[-2:], b
            print(n23(len((e & set())) % 9), n23(p=a))
            b = 2 % 99 - 40
            o.items = v
        finally:
            with o as b:
                print([1, 2, 3][(o.half % len(u)) % 3], ((lambda y, z=a: y - z + b)(7) / len('ab')), '{}-{}'.format(Box(0 % 100), ([1, 2, 3] > [1, 2, 3])))
                n28 = 0
                while (n28 := n28 + 1) < 3 and (o.half != len(u) != s.find('a b')):
                    d[0 % 9] = o.n % 99
                    x = ((-3.75 + -1) // (2.0 // x)) % 100
                else:
                    o.n += (lambda y, z=a: y - z + b)(f(0, k=1, q=a)) % 5
                    b = (u[0 % 3] << 62) % 97 % 99 - 40
                try:
                    print(((-1 << 62) % 97 & (1 * o.n)), f(*[1, 2, 3]))
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    del u[((len(u) ^ 2) ^ max([], default=1)) % 4]
                    o.n += (2 ** 23 >> 70) % 89 % 5
                else:
                    print(Box(), (o + o.n).n, sep=('ab' * (a % 3))[a % 2])
                    b = (min(a, a) if ((u is v) or True) else (-len(u))) % 99 - 40
            n30 = 0
            while (n30 := n30 + 1) < 3 and (-1 in u):
                o.half = {y: y % 3 for y in v}.get(f(2, k=a, q=len(u)), 7)
                for n31, b in enumerate(range(((a ** 23 >> 70) % 89 << 62) % 97 % 4, -1, -2)):
                    v = u
                    raise KeyError(f((b := -1 % 50)))
                if ((o.n - 7) < max(v, default=7)):
                    o.half = f(len('ab'), k=(-1 or b), q=len('a b'))
                    if ({24, 8, 0, 2 ** 4} <= (set() - e)): continue
                    if (bump() in ({} | d)): break
                elif 1:
                    a = (b * 2) % 1000
                    u[1:2] = [y + a for y in u if y % 2][f(*[]):][:3]
                    u[t(((a if (a < b) else 7) ^ a)) % 2] += t(-1) % 9
                else:
                    print(dict(enumerate(list(d.values()))), set())
                    (a, b), s = [y * z for y in [g() for g in [lambda: y for y in []]][:3] for z in range(y % 3)][:2], repr(v)[:3]
            else:
                v.insert(bump() % 9, a)
                n33 = 0
                while (n33 := n33 + 1) < 3 and ((not [1, 2, 3]) or False):
                    e -= {y * 8 for y in [g() for g in [lambda: y for y in o.items]]}
                else:
                    u += list({}.values())[:2]
                    u = [g() for g in [lambda: y for y in [1, 2, 3]]][:8]
                    x = (0.1 % 1e-3) % 100
                try:
                    (a, b), s = u[:2], 'a b'[7:(1 % a)][:3]
                finally:
                    o.items = v
                    b -= bump() % 5
        try:
            for a in u[(b := a % 50):][:3]:
                n37 = 0
                while (n37 := n37 + 1) < 3 and ((Box() + b) > Box(0 % 100)):
                    a, u[a % 2] = b % 9, Box.made % 9 % 9
                else:
                    e.add((b := (a - 2) % 50) % 99)
                for n38, b in enumerate(range((lambda y, z=a: y - z + b)((7 if (a < b) else 1)) % 4, -1, -2)):
                    v = u
                x = ((1 ** 23 >> 70) % 89 / o.n) % 100
            else:
                n39 = 0
                while (n39 := n39 + 1) < 3 and ('ab'.find('a b') == (2.0 + -1)):
                    u.sort(reverse=bool((o + a)))
                    d[0 % 9] = Box.made % 9 % 99
                else:
                    s += 'ab'[:2]
                    a = b = Box.made % 9 % 9
                    b -= bump() % 5
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            def n40(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                d[round(2.0) % 9] += 1
                return q[-2:], b
            print(n40(a % 9), n40(p=a))
            try:
                e.add(a % 99)
                u = [w.n for w in sorted([Crate(a % 100, items=u[:5]), Crate(7 % 100, items=u[:5]), o])][:8]
                n42 = 0
                while (n42 := n42 + 1) < 3 and ((o in [o]) and (a < b)):
                    o.half = int((-3.75 - -3.75))
                    d[d.get(len(u), ''.find(s)) % 9] = sum(list(d.values())) % 99
                else:
                    x = round((1e-3 - 2.0), 2) % 100
                    u, v = v, u
                    u.append(([][a % 3] ^ (b := o.n % 50)) % 99)
            finally:
                for a in [*[1, 2, 3], 2][:3]:
                    assert True, str(a).replace('ab'[0 % 2], '{}-{}'.format(o, (a < b)))
                    print(u, ((o + a) in [Box(o.n % 100)]))
                    a, *v = list(range(2 % 6))[:6]
                else:
                    e.discard(2)
                e.discard(o.n)
            try:
                u[o.half % 3] = repr(u).find(s[::-1]) % 99
            finally:
                def n45(p, q=[]):
                    global a, b, x, s, u, v, d, e, o
                    q.append(p)
                    b = len(set(d)) % 99 - 40
                    print((d | d), e.union(u))
                    if (not o.items): return bump(), b
                    return q[-2:], b
                print(n45(len('ab') % 9), n45(p=a))
                def n46(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    s = 'ab'[:12]
                    return q[-2:], b
                print(n46(o.half % 9), n46(p=a))
        else:
            if True:
                u[t(b) % 2] += t(list(d.values())[(7 or a) % 3]) % 9
                d[b % 9] = len(u) % 99
                v.insert(1 % 9, a)
            elif ((7 & o.n) * u.pop()):
                print({**{o.n: a, o.half: len(u)}, len(u): (7 % b)}, set(d))
                v.insert(((b := b % 50) << 62) % 97 % 9, a)
                (a, b), s = [*u, a][::-2][:2], '{}-{}'.format(o, True)[:3]
            else:
                n48 = 0
                while (n48 := n48 + 1) < 3 and True:
                    if (u is v): continue
                else:
                    o.n += (0 - (1 & o.n)) % 5
                    o.items = v
                    a, u[a % 2] = a % 9, int(1e-3) % 9
                b = (f(7, k=a, q=o.half) ^ (0 + 2)) % 99 - 40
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
            a, u[a % 2] = (-0) % 9, 1 % 9
            try:
                try:
                    n51 = 0
                    while (n51 := n51 + 1) < 3 and ({24, 8, 0, 2 ** 4} <= (e - {24, 8, 0, 2 ** 4})):
                        u[t(d[(o.half // o.n)]) % 2] += t(max(u, default=d[0])) % 9
                    else:
                        u, v = v, u
                        u[t((a - s.find('ab'))) % 2] += t((0 * 1)) % 9
                        o.items = v
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    try:
                        u, v = v, u
                        if False: raise
                        a += list({24, 8, 0, 2 ** 4})[(a - 1) % 3] % 9
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        print({**d, 7: t(o.n)}, e)
                        s += (s[len(u) % 2] + repr(o.items))[:2]
                    finally:
                        print(list(range(len(u) % 6)), (a < b))
                        a += [0, 2, a][o.half % 3] % 9
                finally:
                    v = u
                    for a in list({a, 1, 1})[:3]:
                        a, u[a % 2] = [len(u), a, len(u)][(-1 ^ -1) % 3] % 9, f(max([], default=a), k=a, q=u.pop()) % 9
                        u.append(b % 99)
                    else:
                        u.sort(reverse=(a < b))
                        a += o.half % 9
                        (a, b), s = o.items[:2], repr([1, 2, 3])[:3]
                try:
                    print(f((b and -1), k=o.n, q=2), round((x // -3.75), 2), '%d|%5.2f' % (max([], default=a), round(1e-3, 2)))
                    d.pop((b := (a & a) % 50) % 9, 0)
                    if True:
                        e.add(dict(enumerate([1, 2, 3])).get(-1, (1 + a)) % 99)
                        a, *v = u[:6]
                        a = b = 1 % 9
                    elif abs((False + 1)):
                        a += -1 % 9
                    else:
                        s += 'a b'[::-1][:2]
                        a, b = b, (a + d[abs(b)]) % 1000
                        u.append((f(-1, k=7, q=1) ** 23 >> 70) % 89 % 99)
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    with o as b:
                        a, u[a % 2] = 7 % 9, (o.n and 1) % 9
                        u[1:2] = o.items[:3]
                        d.pop(b % 9, 0)
                    try:
                        o.items = v
                        u[(1 % abs(o.n)) % 3] = (b := 1 % 50) % 99
                    finally:
                        o = Crate(u.count(1) % 100, items=[*[], a][:5])
                        e.add(d.get(sum(y * a for y in [] if y != a), a) % 99)
                        a, u[a % 2] = d[(a * 2)] % 9, sum(y * a for y in list(d.values()) if y != a) % 9
                    try:
                        u.append((int(1e-3) << 62) % 97 % 99)
                        print(list(range((o.half + o.n) % 6)), (o.n in d))
                        b -= bump() % 5
                    finally:
                        print({}.get(d[2], o.half), o.n)
                        print((t(a) - b), (1 / 1), f"{a:>4}{bump()}{a}{u}{o!r}")
                        s = 'a b'[:12]
                else:
                    u[t([1, 2, 3][0 % 3]) % 2] += t(7) % 9
                a, u[a % 2] = f(u.count(o.n)) % 9, (o.n & o.n) % 9
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                u[-1 % 3] = min(1, 'a b'.find('ab')) % 99
            else:
                print(a, ((2.0 // x) % (-3.75 - x)), 'a b')
                a, b = b, (a + bump()) % 1000
            try:
                try:
                    try:
                        u = list((e | e))[:8]
                        s = 'a b'[:12]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        e ^= {y % 64 for y in {24, 8, 0, 2 ** 4}}
                    finally:
                        a = -1 % 1000
                    def n62(p, q=[]):
                        global a, b, x, s, u, v, d, e, o
                        q.append(p)
                        s = 'ab'[:12]
                        a = b = a % 9
                        return q[-2:], b
                    print(n62(abs(o.half) % 9), n62(p=a))
                    if ([1, 2, 3] == o.items):
                        e.discard(o.n)
                    elif (lambda y, z=a: y - z + b)((a * len(u))):
                        x = ((-3.75 + b) - 2.0) % 100
                    else:
                        e -= {24, 8, 0, 2 ** 4}
                        b -= bump() % 5
                        print(list(e), ([*[], 1] > [1, 2, 3]))
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    try:
                        s = 'a b'[:12]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        s += repr([1, 2, 3][::-2])[:2]
                        v = u
                        u.sort(reverse=(Box(b % 100) > o))
                    else:
                        v = u
                    if ([g() for g in [lambda: y for y in u]] == [w.n for w in sorted([o, o, o])]):
                        e ^= {y % 64 for y in e.difference(sorted(o.items, key=lambda y: t(y) % 3))}
                        del u[len(u) % 4]
                        e ^= {y % 64 for y in ((e & e) & {24, 8, 0, 2 ** 4})}
                    elif ((1 or 7) << 62) % 97:
                        a = len(u) % 1000
                        u.sort(reverse=('' < s))
                        d.pop(-1 % 9, 0)
                    else:
                        s += format((2.0 - 2.0), '8.3g')[:2]
                        u[1:2] = sorted((u + o.items), key=lambda y: t(y) % 3)[:3]
                        e -= e
                else:
                    def n66(p, q=[]):
                        global a, x, s, u, v, d, e, o; b = p
                        q.append(p)
                        print(Box((b := a % 50) % 100), 7, sep=str(Box()[0]))
                        print(sum(y * a for y in (o.items + u) if y != a), (7 ** 23 >> 70) % 89)
                        return q[-2:], b
                    print(n66(1 % 9), n66(p=a))
                    b -= bump() % 5
                a += 1 % 9
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                if bool(o): raise
                try:
                    u[0], u[-1] = u[-1], u[0]
                    if bool(o): raise
                    assert (set(d) <= (set() & set())), 'a b'
                finally:
                    if (o[0] != (o.half & a) != d.get(o.n, 7)): raise
                    if (set() <= e): raise
                if any(t(y) > a for y in [y + a for y in v if y % 2][:4]):
                    e ^= {y % 64 for y in (set([1, 2, 3]) - set(d))}
                    n69 = 0
                    while (n69 := n69 + 1) < 3 and (u is v):
                        if (Box(-1 % 100) in [Crate(a % 100, items=u[:5])]): continue
                        if (not u): continue
                        del u[1 % 4]
                    else:
                        d[s.find('a b'.join(map(str, v))) % 9] = 7 % 99
                        a += (''.find('a b') ^ o.n) % 9
                        e.add(b % 99)
                elif (b := 7 % 50):
                    print({(-1 if (u is v) else len(u)): max(u, default=0), f(*[1, 2, 3]): len(u)}, set((d | {})))
                else:
                    a += d[-1] % 9
            finally:
                u = list((e - set()))[:8]
                for a in [1, 2, 3][:3]:
                    s = '%d|%5.2f' % ((7 + len(u)), (o.n / 0))[:12]
                else:
                    for n71, b in enumerate(range((b := sum([1, 2, 3]) % 50) % 4, -1, -2)):
                        print(d, set())
                        print((max(v, default=o.half) if (o in [o]) else (b or 7)), (o.n or 1))
                        print(o, (0 & u.count(2)), sep='ab'[max(v, default=len(u)):t(2)])
                e.add('a b'[::-1].find(repr(v)) % 99)
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    n72 = 0
    while (n72 := n72 + 1) < 3 and True:
        a, b = b, (a + 0) % 1000
        try:
            if (u[::-2] == [1, 7, len(u)]): break
            for n74, b in enumerate(range(t(0) % 4, -1, -2)):
                x = ((1e-3 + o.half) * round(2.0, 2)) % 100
                if (bump() != (a if (a < b) else -1) != t(b)): break
            print(-1, 0.1, format(1e-3, '8.3g')[round(x) % 2])
        finally:
            if (list(range(a % 6)) == [g() for g in [lambda: y for y in u]]):
                raise KeyError(Box.made % 9)
                d[(d[2] & o.n) % 9] += 1
            elif (-len('ab')):
                o.items = v
            else:
                v = u
            try:
                o.items = v
                if (f(a, k=-1, q=0) == (-1 / o.half)): continue
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                print(2, (lambda y, z=a: y - z + b)((1 + o.n)))
                a += (False + 1) % 9
                e.discard(2)
            finally:
                print(u, (((u is v) or (a < b)) or (2 != 0 != len(u))))
                u += list((set() ^ {24, 8, 0, 2 ** 4}))[:2]
        try:
            print(len(u), 1e-3, str(7).replace(''.upper(), ''.replace(s, 'a b')))
            b = [y - z for y, z in zip(u, reversed([1, 2, 3]))][7 % 3] % 99 - 40
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            print(o[0], ((0.1 * 2.0) * (0.1 // 1e-3)), ('a b' + s)[::-1])
            v.insert((sum([1, 2, 3]) // o.half) % 9, a)
            for n78, b in enumerate(range((Box() + a)[0] % 4, -1, -2)):
                (a, b), s = u[:2], str([][b % 3])[:3]
                if (a < b): break
                d.pop(((lambda y, z=a: y - z + b)(-1) + o.n) % 9, 0)
        else:
            s = '%d|%5.2f' % (7, 2.0).replace('a b', ''.upper())[:12]
    else:
        u += ([2, 1, -1] + [])[:2]
        (a, b), s = v[:2], str(0)[:3]
    try:
        n80 = 0
        while (n80 := n80 + 1) < 3 and (u[-1] <= (len(u) * -1) < (2 or 0)):
            try:
                print(d.get(round(0.1), (o.n ^ len(u))), (-round(-3.75)))
            finally:
                o.items = v
                u += [y - z for y, z in zip(o.items, reversed(list({24, 8, 0, 2 ** 4})))][:2]
            n82 = 0
            while (n82 := n82 + 1) < 3 and bool(Crate(2 % 100, items=[1, 2, 3][:5])):
                u.append(o[0] % 99)
            else:
                a, *v = o.items[:6]
                u += list({}.values())[:2]
                e ^= {y % 64 for y in {a, f(*[1, 2, 3]), max(u, default=1)}}
        else:
            try:
                e -= {24, 8, 0, 2 ** 4}
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                b -= bump() % 5
            finally:
                o = o
        try:
            for n85, b in enumerate(range((o.n if (a < b) else 'a b'.find('a b')) % 4, -1, -2)):
                u[t(1) % 2] += t((7 + f(*u))) % 9
                u.sort(reverse=bool(o))
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            try:
                e -= set()
                x = 1e-3 % 100
                u += [o.half, 0, o.n][:2]
            finally:
                u.sort(reverse=True)
                s = ''[:12]
                u.append((-(-a)) % 99)
        else:
            try:
                o = Box((2 * 1) % 100)
                e ^= {y % 64 for y in set([w.n for w in sorted([Box(), o, o])])}
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                assert (a < 7), format((len(u) / 7), '8.3g')
                a, u[a % 2] = 'ab'.find('%d|%5.2f' % (len(u), x)) % 9, a % 9
            else:
                print(min((-o.n), len(u)), round(x, 2), '%d|%5.2f' % (0, (2.0 % 0.1)))
                u = [y * z for y in [o.half, -1, len(u)][:3] for z in range(y % 3)][:8]
                x = x % 100
            a, *v = v[:6]
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        if (a in {}): raise
    finally:
        d.pop((2 ** 23 >> 70) % 89 % 9, 0)
        for a in [y * z for y in list(range(a % 6))[:3] for z in range(y % 3)][:3]:
            if (int(x) in {7: b, 2: len(u)}): continue
            print(Box.made % 9, {}.get((0 and o.half), 1))
        else:
            o = (o + o[0])
        for n89, b in enumerate(range((0 << 62) % 97 % 4, -1, -2)):
            for a in list(({24, 8, 0, 2 ** 4} & {24, 8, 0, 2 ** 4}))[:3]:
                u.sort(reverse=([y * z for y in [][:3] for z in range(y % 3)] == (u + u)))
                if (t(a) <= (b & a) < a): break
            else:
                a, b = b, (a + list({24, 8, 0, 2 ** 4}).count(f(o.n))) % 1000
                if (o.n in d): break
            u[(o[0] % int(2.0)) % 3] = (b << 62) % 97 % 99
            u[0], u[-1] = u[-1], u[0]
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        if (b != (a - 7) != 2):
            v.insert(sum(u) % 9, a)
        elif 0:
            b = (len(s) ^ d[7]) % 99 - 40
            b -= bump() % 5
            o.items = v
        else:
            d[f((b & a)) % 9] = ([1, 2, 3][-1 % 3] or Box.made % 9) % 99
            e -= e
        try:
            u += [*[y - z for y, z in zip(u, reversed([1, 2, 3]))], round(0.1)][:2]
            a = o.items.count(sum(v)) % 1000
            b = int((x % 1e-3)) % 99 - 40
        finally:
            a, *v = [][:6]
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
            assert (a < b), f"{a:>4}{bump()}{a}{u}{o!r}"
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    with ((Box() + 7) + o.n) as b:
        u += [y + a for y in o.items if y % 2][1:][:2]
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        def n94(p, q=[]):
            global a, x, s, u, v, d, e, o; b = p
            q.append(p)
            print(Crate(b % 100, items=u[::-2][:5]), (1 ^ 0), sep='ab')
            a = [g() for g in [lambda: y for y in o.items]].count(d[2]) % 1000
            return q[-2:], b
        print(n94(sorted(u, key=lambda y: t(y) % 3).count((-1 and 7)) % 9), n94(p=a))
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
            s += ('{}-{}'.format(o, True) * (0 % 3))[:2]
            def n95(p, q=[]):
                global a, x, s, u, v, d, e, o; b = p
                q.append(p)
                for a in [*[*u, o.n], a][:3]:
                    u[t(Box.made % 9) % 2] += t((-1 - int(x))) % 9
                    n97 = 0
                    while (n97 := n97 + 1) < 3 and False:
                        a = b = int((o.half / o.n)) % 9
                        u.sort(reverse=({}.get(1, 7) == 1e-3))
                        u[t(f(*u)) % 2] += t(len(u)) % 9
                    else:
                        u.append(len(u) % 99)
                else:
                    e ^= {y % 64 for y in (set() - set([]))}
                    if True: return o.half, b
                    u += [1, 2, 3][(7 or o.n):][:2]
                return q[-2:], b
            print(n95(Crate(1 % 100, items=v[:5]).n % 9), n95(p=a))
            for a in o.items[:3]:
                try:
                    if ((lambda y, z=a: y - z + b)(1) == (0.1 // 0.1)): continue
                    if (round(2.0) == (2.0 - 2.0)): break
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    try:
                        if (u is v): break
                        x = ((0.1 // 2.0) % (1e-3 - x)) % 100
                        u[0], u[-1] = u[-1], u[0]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        s += s[:2]
                    else:
                        d[len({24, 8, 0, 2 ** 4}) % 9] = (f(o.n) and o.half) % 99
                        if ((not []) or (set() <= set())): raise
                        print(dict(enumerate(o.items[::-2])), set([]).union([1, 2, 3]))
                    if (Box(0 % 100) > Box()): continue
                finally:
                    u += [w.n for w in sorted([Crate(len(u) % 100, items=u[:5]), Box(7 % 100), o])][:2]
                    try:
                        s = format(0.1, '8.3g')[:12]
                        u[-1 % 3] = 7 % 99
                    finally:
                        u[t(abs(Box().n)) % 2] += t((b := (-a) % 50)) % 9
                    if ((a if (u is v) else 1) in [0, 7, a]): continue
            else:
                with (Crate(7 % 100, items=u[:5]) + len(set())) as b:
                    u[t((-1 - o.half)) % 2] += t(min(o.n, len(set()))) % 9
                u += [1, 2, 3][:2]
                for n103, b in enumerate(range(a % 4, -1, -2)):
                    a, *v = ((u + u) + o.items)[:6]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
