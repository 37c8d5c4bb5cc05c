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
    try:
        e.discard(((7 ^ a) and (-1 and len(u))))
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        n2 = 0
        while (n2 := n2 + 1) < 3 and ((a - a) in [-1, o.half, 0]):
            with Crate(0 % 100, items=sorted(u, key=lambda y: t(y) % 3)[:5]) as b:
                assert (1 in u), f"{a:>4}{bump()}{a}{u}{o!r}"
                e.add((b := ((u is v) + 1) % 50) % 99)
            with o as b:
                v.insert((o.half or t(o.n)) % 9, a)
                v.insert((int(1e-3) - {}.get(a, a)) % 9, a)
        else:
            a = (o + -1).n % 1000
            with ((o + -1) + v.count(o.n)) as b:
                u.append(((len(u) or o.n) // o.n) % 99)
                d.pop(((o.n + o.n) if ([] > [1, 2, 3]) else 0) % 9, 0)
                print(Box(), b, sep=repr(u)[(b % a) % 2])
            a, u[a % 2] = b % 9, bump() % 9
    else:
        u, v = v, u
        o.half = max(sorted([], key=lambda y: t(y) % 3), default=(lambda y, z=a: y - z + b)(7))
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        d[(b := 1 % 50) % 9] = list(d.values()).count((0 - a)) % 99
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
            u, v = v, u
            o.n += (Box() + o.n).n % 5
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    print(o.half, round((x - 2.0)))
    u.append(int(x) % 99)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        for n6, b in enumerate(range(sum([1, 2, 3]) % 4, -1, -2)):
            raise KeyError(Box.made % 9)
        n7 = 0
        while (n7 := n7 + 1) < 3 and (any(t(y) > a for y in [1, 2, 3][:4]) and True):
            try:
                for n9, b in enumerate(range(2 % 4, -1, -2)):
                    del u[max([w.n for w in sorted([o, Box(), o])], default=o.n) % 4]
                    o.items = v
                    a, b = b, (a + a) % 1000
                try:
                    u[0], u[-1] = u[-1], u[0]
                    del u[0 % 4]
                    print([g() for g in [lambda: y for y in [1, 2, 3][o.n:]]], (u > [y - z for y, z in zip(v, reversed(v))]))
                finally:
                    if False: continue
                    a, u[a % 2] = min((-7), (a ^ 1)) % 9, o.half % 9
                if True: continue
            finally:
                for n11, b in enumerate(range(a % 4, -1, -2)):
                    s = (''.replace('', 'a b') * (o.items[2 % 3] % 3))[:12]
                    if ([y + a for y in [] if y % 2] == [y * z for y in u[:3] for z in range(y % 3)]): break
                    if (e <= {24, 8, 0, 2 ** 4}.union(o.items)): break
            u.append(len('{}-{}'.format(o, True)) % 99)
            print(abs((1 and a)), round((2.0 // 0.1)))
        else:
            print({**d, 0: max([1, 2, 3], default=b)}, set(sorted(u, key=lambda y: t(y) % 3)))
            v = u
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
            for a in list(range(a % 6))[:3]:
                s = '{}-{}'.format(Crate(a % 100, items=v[:5]), True)[:12]
            else:
                for n13, b in enumerate(range(o.n % 4, -1, -2)):
                    if True: break
                try:
                    e.discard(f(2, k=7, q=o.half))
                    if ((1 << 62) % 97 not in ({24, 8, 0, 2 ** 4} & {24, 8, 0, 2 ** 4})):
                        print(d, set())
                    elif f(u[-1]):
                        u[1:2] = [*[g() for g in [lambda: y for y in []]], Box.made % 9][:3]
                    else:
                        print(o.half, b)
                        o.n += (0 or int(1e-3)) % 5
                        v.insert(7 % 9, a)
                    def n16(p, q=[]):
                        global a, b, x, s, u, v, d, e, o
                        q.append(p)
                        v = u
                        u.append(({}.get(o.half, 2) // t(o.n)) % 99)
                        a, b = b, (a + ((1 ^ b) & (len(u) << 62) % 97)) % 1000
                        return q[-2:], b
                    print(n16((len('a b') & 'a b'.find('ab')) % 9), n16(p=a))
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    n17 = 0
                    while (n17 := n17 + 1) < 3 and (u is v):
                        a, u[a % 2] = o.n % 9, 0 % 9
                    else:
                        b = len(u) % 99 - 40
                        u[0], u[-1] = u[-1], u[0]
                        a, *v = v[:6]
                    with Box((lambda y, z=a: y - z + b)(-1) % 100) as b:
                        raise KeyError(u[(b - len(u)) % 3])
                finally:
                    a, *v = [y - z for y, z in zip(list(range(a % 6)), reversed(u))][:6]
                    try:
                        u.sort(reverse=([] > [y + a for y in u if y % 2]))
                        o.items = v
                        d[len(({24, 8, 0, 2 ** 4} ^ e)) % 9] += 1
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        if bool(o): raise
                        o.half = int((1e-3 - 1e-3))
                        o.half = -1
                    finally:
                        e.add(abs((True + 1)) % 99)
                        o = Box(min(o.half, a) % 100)
                        d.pop((d.get(a, b) ** 23 >> 70) % 89 % 9, 0)
                    try:
                        d.pop(Crate(1 % 100, items=[][:5]).n % 9, 0)
                        u, v = v, u
                    finally:
                        o.n += o.n % 5
                        s = (s * ((a - o.n) % 3))[:12]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    try:
        n22 = 0
        while (n22 := n22 + 1) < 3 and ((not u) or (a < b)):
            try:
                assert False, ('' * (abs(0) % 3))
                print({Box.made % 9: 'ab'.find(''), o.half: ((u is v) + 1)}, {y * 8 for y in sorted([], key=lambda y: t(y) % 3)})
                u = [g() for g in [lambda: y for y in sorted([], key=lambda y: t(y) % 3)]][:8]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                if (v == [*u, a]): break
            else:
                if ((o.n in {}) and (set() <= set())): break
            if (u is v): break
        else:
            d[u[-1] % 9] = 1 % 99
        print(f(abs(7)), ((x + a) * (-1 / len(u))), 'ab')
        print(a, a)
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        for n24, b in enumerate(range(o.half % 4, -1, -2)):
            a += (1 << 62) % 97 % 9
            a = b = o.half % 9
        if ((o in [Box()]) and (a < b)): raise
        a += ((u is v) + 1) % 9
    finally:
        try:
            a = b = (o + 1).n % 9
            try:
                s = 'ab'[:12]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                a, b = b, (a + b) % 1000
                o.n += (2 or o.n) % 5
            else:
                e.discard(dict(enumerate(u)).get(max(u, default=1), (1 & a)))
            try:
                u = [][:8]
                s += repr(v)[:2]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                assert (a < b), ('%d|%5.2f' % (7, x) * (7 % 3))
                o.half = ((a != 1 != a) + 1)
                a = b = sum(y * a for y in [y * z for y in u[:3] for z in range(y % 3)] if y != a) % 9
            else:
                raise KeyError(1)
        finally:
            try:
                u.sort(reverse=True)
                o.half = 2
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                u[1:2] = list(d.values())[:3]
                e -= ((e ^ e) - {24, 8, 0, 2 ** 4})
                raise KeyError(sum([g() for g in [lambda: y for y in [1, 2, 3]]]))
            else:
                del u[(f(len(u), k=2, q=o.n) or (a - 1)) % 4]
                u[(--1) % 3] = Box.made % 9 % 99
                a += (o + 0).n % 9
            print((o + o.items[a % 3]), ''.find(''.join(map(str, v))), sep='%d|%5.2f' % (len('a b'), (o.n / 0)))
            try:
                a = b = o.n % 9
                d[(lambda y, z=a: y - z + b)(len(u)) % 9] = ((2 <= 7 < a) + 1) % 99
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                (a, b), s = list(range(b % 6))[:2], f"{a:>4}{bump()}{a}{u}{o!r}".replace(''[o.n % 2], '{}-{}'.format(Box(), (u is v)))[:3]
            else:
                print(Crate([].count(len(u)) % 100, items=v[:5]), a, sep=f"{a:>4}{bump()}{a}{u}{o!r}")
                raise KeyError(-1)
                d[o.half % 9] += 1
        for a in [w.n for w in sorted([o, Crate(o.half % 100, items=o.items[:5]), Crate(-1 % 100, items=[][:5])])][:3]:
            v = u
        else:
            try:
                print(d[o.n], -3.75, ('ab'.join(map(str, o.items)) * ({}.get(-1, b) % 3)))
            finally:
                u = v[:8]
        b = a % 99 - 40
    s = f"{a:>4}{bump()}{a}{u}{o!r}"[:12]
    a = len(u) % 1000
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        try:
            def n33(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                try:
                    e -= set(list(range(o.half % 6)))
                    if (u is v): return
                    o.n += d.get(-1, (b := a % 50)) % 5
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    o.items = v
                    o = ((o + 7) + o.half)
                    a, u[a % 2] = o.half % 9, (1 ^ 0) % 9
                else:
                    if True: return
                    print([y * z for y in [][:3] for z in range(y % 3)], (not [*u, len(u)]))
                print([g() for g in [lambda: y for y in [g() for g in [lambda: y for y in []]]]], (sum(y * a for y in o.items if y != a) <= 0 < (lambda y, z=a: y - z + b)(7)))
                u = [1, 2, 3][::-2][:8]
                return q[-2:], b
            print(n33(((-0) // [1, 2, 3].count(o.half)) % 9), n33(p=a))
        finally:
            a = int((x * 0.1)) % 1000
            print(Crate(o.n % 100, items=(u + u)[:5]), 1, sep=('' + s)[::-1])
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
            try:
                o.half = a
                d[len('') % 9] += 1
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                u[1:2] = ([y - z for y, z in zip(o.items, reversed(o.items))] + list(d.values()))[:3]
                raise KeyError(sum(y * a for y in [y * z for y in [1, 2, 3][:3] for z in range(y % 3)] if y != a))
            else:
                u[Box()[0] % 3] = bump() % 99
                e.add(a % 99)
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    with Box() as b:
        def n37(p, q=[]):
            global a, b, x, s, u, v, d, e, o
            q.append(p)
            try:
                v = u
                if ((u > u) and (u is v)): return {}.get(1, u.pop()), b
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                a = (o[0] << 62) % 97 % 1000
            else:
                if any(t(y) > a for y in u[:4]): return
                print(([o.half, a, a] + list(d.values())), ((Box() + 2) > (o + len(u))))
            for n39, b in enumerate(range(a % 4, -1, -2)):
                u.sort(reverse=True)
                d.pop(min(abs(7), len('ab')) % 9, 0)
                if (format(-3.75, '8.3g') < s[len(u) % 2]): return 0, b
            return q[-2:], b
        print(n37(bump() % 9), n37(p=a))
    u[2 % 3] = abs(f(7, k=2, q=7)) % 99
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        try:
            s += repr(u[-1:])[:2]
            b = bump() % 99 - 40
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            for n41, b in enumerate(range(o.n % 4, -1, -2)):
                d[u[-1] % 9] += 1
            a = len('ab'[::-1]) % 1000
        finally:
            def n42(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                print(0, round(1e-3, 2), f"{a:>4}{bump()}{a}{u}{o!r}")
                n43 = 0
                while (n43 := n43 + 1) < 3 and (e <= e.union(o.items)):
                    if (int(-3.75) < -1): return
                    u = [g() for g in [lambda: y for y in [y - z for y, z in zip([1, 2, 3], reversed(o.items))]]][:8]
                else:
                    d.pop({y: y % 3 for y in []}.get((a or 1), bump()) % 9, 0)
                    print(d, {y * 8 for y in u})
                e ^= {y % 64 for y in e}
                return q[-2:], b
            print(n42(u[-1] % 9), n42(p=a))
            print((b := len('ab') % 50), ((x + a) - (x + -1)), format(1e-3, '8.3g'))
        o.items = v
        try:
            d[bump() % 9] += 1
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            o = Box(int(0.1) % 100)
        finally:
            a, *v = list({**d, 7: 1}.values())[:6]
            try:
                for a in list(range([1, 2, 3][o.n % 3] % 6))[:3]:
                    if ((o + len(u)) in [o]): break
                    a = b = len(set({})) % 9
                else:
                    u[o.half % 3] = o.half % 99
                    assert any(t(y) > a for y in [y - z for y, z in zip(o.items, reversed([]))][:4]), 'ab'.join(map(str, u))
                    e ^= {y % 64 for y in set({})}
            finally:
                n47 = 0
                while (n47 := n47 + 1) < 3 and True:
                    a = b = u.pop() % 9
                    o.n += (2 or (True + 1)) % 5
                else:
                    a += Box.made % 9 % 9
                    u += [w.n for w in sorted([Crate(7 % 100, items=u[:5]), Box(len(u) % 100), Crate(o.n % 100, items=[1, 2, 3][:5])])][:2]
                try:
                    e -= set([w.n for w in sorted([o, o, o])])
                    (a, b), s = [y + a for y in list({}.values()) if y % 2][:2], repr([1, 2, 3])[:3]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    d.pop(sum(y * a for y in list({}.values()) if y != a) % 9, 0)
                    s += s[:2]
                else:
                    del u[((o.half * 2) or (lambda y, z=a: y - z + b)(o.half)) % 4]
                o.items = v
            o.n += o.n % 5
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
            v = u
            for a in [w.n for w in sorted([Crate(2 % 100, items=u[:5]), Box(b % 100), Box(1 % 100)])][:3]:
                for a in sorted(u[o.n:], key=lambda y: t(y) % 3)[:3]:
                    s = 'a b'[:12]
                    if ((o.n == 2.0) and ([1, 2, 3] == v)): break
                    if (2 <= t(o.n) < len(u)): break
                else:
                    for n51, b in enumerate(range((b := len(u) % 50) % 4, -1, -2)):
                        o.n += 1 % 5
                    with (Box(o.half % 100) + 7) as b:
                        assert False, s[::-1][(b := 0 % 50):len('a b')]
                    print(len(u), o.half)
                with Crate(b % 100, items=list({}.values())[:5]) as b:
                    print(((b := o.n % 50) % u.pop()), (round(-3.75, 2) // (1e-3 % -3.75)), format(1e-3, '8.3g')[::-1])
                    def n54(p, q=[]):
                        global a, x, s, u, v, d, e, o; b = p
                        q.append(p)
                        a = (f(2, k=0, q=o.n) * f(*u)) % 1000
                        print(o, b, sep=repr([1, 2, 3])[int(-3.75) % 2])
                        return q[-2:], b
                    print(n54(2 % 9), n54(p=a))
                    n55 = 0
                    while (n55 := n55 + 1) < 3 and (o.items > o.items):
                        print([bump(), o.items.count(len(u)), int(2.0)], bool(Box(0 % 100)))
                        u[Box.made % 9 % 3] = 0 % 99
                    else:
                        d[a % 9] = int((a / o.half)) % 99
            else:
                u, v = v, u
                try:
                    try:
                        s += repr(list(range(1 % 6)))[:2]
                        e.add(1 % 99)
                        x = (round(1e-3, 2) + sum([])) % 100
                    finally:
                        u[len(u) % 3] = u.count((0 % a)) % 99
                        a += (a - 2) % 9
                    b = o[0] % 99 - 40
                finally:
                    assert ((u is v) or ((u is v) or True)), ('ab' * ((a & 0) % 3))
                    (a, b), s = (u + u[7:])[:2], s[:3]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
