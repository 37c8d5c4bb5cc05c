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
        print(((1 - 7) or d[o.n]), (1e-3 + sum(o.items)), format(-3.75, '8.3g'))
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        try:
            s = f"{a:>4}{bump()}{a}{u}{o!r}"[:12]
            for a in list((d | d).values())[:3]:
                o.n += (len('a b') - (True + 1)) % 5
                if (a < b): break
                a = b = u[-1] % 9
            else:
                print(o.items, ((o.half < 2) and (u == [])))
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            o = o
            with o as b:
                e.discard((sum(y * a for y in [] if y != a) and d[b]))
                a, u[a % 2] = bump() % 9, o.n % 9
                if (u is v): raise
            try:
                print([*[g() for g in [lambda: y for y in []]], f(2, k=2, q=o.half)], (u is v))
                a, u[a % 2] = {y: y % 3 for y in u}.get(Box.made % 9, (a // a)) % 9, len(set()) % 9
                o = Box((1 ** 23 >> 70) % 89 % 100)
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                if False: raise
                if ((a not in e) or (o.half <= 7 < 7)): raise
                b -= bump() % 5
            finally:
                if (o.half == round(-3.75, 2)): raise
                b = ((b := 7 % 50) << 62) % 97 % 99 - 40
                e.discard(max(list(d.values()), default=min(2, 1)))
        finally:
            def n6(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                e -= (e - e)
                a, b = b, (a + abs((0 // -1))) % 1000
                return q[-2:], b
            print(n6((o.half % o.n) % 9), n6(p=a))
            o = Box(o.n % 100)
        def n7(p, q=[]):
            global a, b, x, s, u, v, d, e, o
            q.append(p)
            v = u
            n8 = 0
            while (n8 := n8 + 1) < 3 and (t(2) not in e.union([1, 2, 3])):
                u[1:2] = list((e ^ e))[:3]
                v.insert(a % 9, a)
            else:
                print(o, a, sep=(s + '%d|%5.2f' % (a, x)))
            try:
                raise KeyError(t(f(b)))
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                u += u[:2]
            else:
                e.add(min(0, o.half) % 99)
                print(len(u), o.n)
                del u[((2 * 2) & u[-1]) % 4]
            return q[-2:], b
        print(n7((abs(-1) - (2 // a)) % 9), n7(p=a))
    else:
        b -= bump() % 5
    e ^= {y % 64 for y in {a, Box.made % 9, a}}
    o.items = v
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        d[format(-3.75, '8.3g').find(repr(v)) % 9] = a % 99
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
            for n10, b in enumerate(range(((-a) + f(*[])) % 4, -1, -2)):
                n11 = 0
                while (n11 := n11 + 1) < 3 and (o in [Box(2 % 100)]):
                    v.insert((1 or -1) % 9, a)
                    n12 = 0
                    while (n12 := n12 + 1) < 3 and ((o.n ** 23 >> 70) % 89 not in set([1, 2, 3])):
                        o = Crate(((u is v) + 1) % 100, items=list(range(o.half % 6))[:5])
                        b -= bump() % 5
                        a, b = b, (a + len(u)) % 1000
                    else:
                        v = u
                        o.n += b % 5
                        if (a < b): break
                else:
                    for n13, b in enumerate(range(u[-1] % 4, -1, -2)):
                        if (e.difference([]) <= (set() | e)): continue
                        print(o, a, sep=s)
                        print(Box(b % 100), Box.made % 9, sep=f"{a:>4}{bump()}{a}{u}{o!r}")
                v = u
                if (7 not in {y * 8 for y in o.items}):
                    s += str(t(7))[:2]
                    try:
                        a, u[a % 2] = (len(s) * (lambda y, z=a: y - z + b)(o.n)) % 9, t(round(x)) % 9
                        raise KeyError((1 ** 23 >> 70) % 89)
                        v.insert(a % 9, a)
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        if (Box() > o): continue
                        print({(len(u) // len(u)): 7, o.half: (7 // o.half)}, set().union([y + a for y in u if y % 2]))
                        v.insert(o.n % 9, a)
                    else:
                        u, v = v, u
                        a += round((x // x)) % 9
                    e.add(bump() % 99)
                elif (1 if (o > o) else (b % 1)):
                    (a, b), s = u[:2], '{}-{}'.format(o, False)[1 % 2][:3]
                    for a in v[:3]:
                        if False: continue
                        if (a not in set().difference([])): break
                        e -= set({**d, 0: a})
                    else:
                        if ((o + len(u)) > Box(len(u) % 100)): break
                        b = {o.half: a, 2: 2}.get(sum([]), (o.n or len(u))) % 99 - 40
                        a += ((a < b) + 1) % 9
                else:
                    e ^= {y % 64 for y in {y * 8 for y in [y * z for y in o.items[:3] for z in range(y % 3)]}}
                    with Crate(b % 100, items=[*[], o.half][:5]) as b:
                        o.n += (a or (-1 % len(u))) % 5
                    print(o.n, len(u))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    try:
        try:
            o = Crate(o.n % 100, items=[a, a, 7][:5])
            with Crate(2 % 100, items=(v + u)[:5]) as b:
                a, u[a % 2] = ((2 ** 23 >> 70) % 89 if (not v) else o[0]) % 9, (b := sum(y * a for y in u if y != a) % 50) % 9
        finally:
            b = ((-o.half) % (b := o.n % 50)) % 99 - 40
            def n21(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                del u[bump() % 4]
                a = 0 % 1000
                a, *v = u[:6]
                return q[-2:], b
            print(n21(b % 9), n21(p=a))
            u.append(d[Box().n] % 99)
        for a in [w.n for w in sorted([(o + a), Box(o.half % 100), Crate(-1 % 100, items=u[:5])])][:3]:
            e.discard(1)
            a += round((-1 / -1)) % 9
            a, *v = list({**d, o.half: 0}.values())[:6]
        else:
            u += [0, f(len(u), k=a, q=0), (o.n // a)][:2]
            s += s.replace('', 'ab')[::-1][:2]
            u[1:2] = o.items[:3]
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        n23 = 0
        while (n23 := n23 + 1) < 3 and ((u is v) and (len(u) < 2)):
            try:
                a += o.half % 9
                print(v, (a < b))
                u.sort(reverse=(False or (7 != a != b)))
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                a, b = b, (a + f(sum(y * a for y in v if y != a))) % 1000
            finally:
                print(f(Box()[0]), (x * (1e-3 - -3.75)), 'a b')
                print({y: y % 3 for y in u}, e)
            def n25(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                u += [min(7, len(u)), 7, a][:2]
                return q[-2:], b
            print(n25((a if any(t(y) > a for y in [1, 2, 3][:4]) else o.half) % 9), n25(p=a))
        else:
            print((Box(1 % 100) + max([1, 2, 3], default=b)), u[-1], sep='%d|%5.2f' % (2, 2.0).upper())
        u[1:2] = [y + a for y in [1, 2, 3] if y % 2][:3]
        n26 = 0
        while (n26 := n26 + 1) < 3 and (b <= a < abs(a)):
            if True: raise
            n27 = 0
            while (n27 := n27 + 1) < 3 and ((2 < o.half) and (a == 2.0)):
                e.discard(Box.made % 9)
                a, u[a % 2] = len(u) % 9, int((1e-3 - 1e-3)) % 9
                a = int(x) % 1000
            else:
                u = list((d | d).values())[:8]
        else:
            u.sort(reverse=((v + u) > [*[1, 2, 3], -1]))
            if ((a < b) or (s < s)): raise
            for a in [w.n for w in sorted([Box(1 % 100), o, o])][:3]:
                a, u[a % 2] = ((0 & 7) // o.n) % 9, (lambda y, z=a: y - z + b)((2 and a)) % 9
                b -= bump() % 5
            else:
                a, b = b, (a + 2) % 1000
    finally:
        print(Box((-2) % 100), t((b := a % 50)), sep='a b')
    try:
        with (Box(o.half % 100) + 2) as b:
            with Box(d.get(7, a) % 100) as b:
                e ^= {y % 64 for y in e}
        for n32, b in enumerate(range((b := (lambda y, z=a: y - z + b)(o.half) % 50) % 4, -1, -2)):
            if bool((Box() + o.half)): break
        for a in list(({} | {}).values())[:3]:
            try:
                u[round((-3.75 * x)) % 3] = ((-b) & (-1 ^ len(u))) % 99
                d[min(t(a), a) % 9] += 1
                u = sorted(list({}.values()), key=lambda y: t(y) % 3)[:8]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                x = (0.1 + 2) % 100
                u[1:2] = [w.n for w in sorted([o, o, (o + a)])][:3]
                u[0], u[-1] = u[-1], u[0]
            else:
                if (u == list(range(len(u) % 6))): continue
                u[('ab'.find('a b') - o.n) % 3] = (o.n or a) % 99
        else:
            n35 = 0
            while (n35 := n35 + 1) < 3 and (u is v):
                a, u[a % 2] = 7 % 9, b % 9
                a, b = b, (a + 1) % 1000
                u.append(1 % 99)
            else:
                o.items = v
            try:
                u.append(((len(u) & a) * ''.find('')) % 99)
                o.items = v
                u[[][len('a b') % 3] % 3] = Box()[0] % 99
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                e.add((b := 0 % 50) % 99)
                e -= set()
                (a, b), s = list(set({}))[:2], '%d|%5.2f' % (a, (2.0 % 2.0))[:3]
            else:
                u[o.n % 3] = b % 99
            try:
                e -= {y * 8 for y in sorted(o.items, key=lambda y: t(y) % 3)}
                a += ((len(u) // a) + f(1)) % 9
                o.items = v
            finally:
                u[1:2] = u[:3]
                d[(o + 1)[0] % 9] += 1
                b = ((b := a % 50) + sum(v)) % 99 - 40
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        with o as b:
            for n39, b in enumerate(range(((b := -1 % 50) * o.n) % 4, -1, -2)):
                s = repr([y - z for y, z in zip([1, 2, 3], reversed(u))])[:12]
            (a, b), s = o.items[:2], 'ab'[:3]
            for a in [*u, int(2.0)][:3]:
                d[(len('a b') and (o.n - -1)) % 9] += 1
                e ^= {y % 64 for y in ({24, 8, 0, 2 ** 4} - set(d))}
                s = ''.upper().join(map(str, []))[:12]
            else:
                assert ((2 not in {24, 8, 0, 2 ** 4}) and (b in d)), 'ab'
                u.append(a % 99)
                a, u[a % 2] = abs(-1) % 9, ((b if (a < b) else 0) ** 23 >> 70) % 89 % 9
        n41 = 0
        while (n41 := n41 + 1) < 3 and any(t(y) > a for y in o.items[::-2][:4]):
            e.discard((b := sum(u) % 50))
        else:
            if (e <= set([1, 2, 3])): raise
            u.append(-1 % 99)
        del u[u[o.n:][(a ^ 7) % 3] % 4]
    finally:
        n42 = 0
        while (n42 := n42 + 1) < 3 and any(t(y) > a for y in [][:4]):
            u.sort(reverse=(u is v))
            del u[int((b / len(u))) % 4]
        else:
            v.insert(u[-1] % 9, a)
            s += 'a b'[:2]
    d[len(e) % 9] = ((7 // 2) * (o.half % b)) % 99
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        print((a ^ o.n), a)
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
            print([g() for g in [lambda: y for y in o.items]][1:], True)
            e ^= {y % 64 for y in {a, (len(u) - b), 0}}
            u.sort(reverse=((Box() + a) > Box(0 % 100)))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def n43(p, q=[]):
        global a, b, x, s, u, v, d, e, o
        q.append(p)
        a, u[a % 2] = (a if False else (lambda y, z=a: y - z + b)(1)) % 9, (lambda y, z=a: y - z + b)((o.n % a)) % 9
        return q[-2:], b
    print(n43((abs(o.n) - o.n) % 9), n43(p=a))
    for n44, b in enumerate(range(d[[1, 2, 3].count(0)] % 4, -1, -2)):
        a = [1, 2, 3].count(u.count(b)) % 1000
        try:
            if False: continue
            raise KeyError((-2))
            if (bool(o) and (a < b)): continue
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            v.insert(list(range(a % 6))[u[-1] % 3] % 9, a)
        finally:
            print(Box((a ^ o.n) % 100), o.half, sep=f"{a:>4}{bump()}{a}{u}{o!r}")
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        d.pop(a % 9, 0)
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
            for a in [y + a for y in u[::-2] if y % 2][:3]:
                for n47, b in enumerate(range(f(min(len(u), 0)) % 4, -1, -2)):
                    b -= bump() % 5
                    assert (a < b), ('a b' * (7 % 3)).upper()
            else:
                for n48, b in enumerate(range(sum(list({}.values())) % 4, -1, -2)):
                    if (not sorted(u, key=lambda y: t(y) % 3)): break
                    if (1 != len('a b') != (lambda y, z=a: y - z + b)(b)):
                        assert False, (''[2 % 2] * ((a << 62) % 97 % 3))
                        u += [w.n for w in sorted([Box(o.n % 100), Box(-1 % 100), Crate(7 % 100, items=o.items[:5])])][:2]
                        if False: continue
                    elif Box(0 % 100)[0]:
                        print(Box.made % 9, o[0])
                        u = [w.n for w in sorted([Box(-1 % 100), Crate(b % 100, items=[1, 2, 3][:5]), o])][:8]
                    else:
                        (a, b), s = [y + a for y in ([] + o.items) if y % 2][:2], repr(list(d.values()))[:3]
                    b -= bump() % 5
                u[t(sum(u)) % 2] += t(1) % 9
                (a, b), s = u[:2], format(round(-3.75, 2), '8.3g')[:3]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    for a in u[:3]:
        if False: break
    else:
        for n51, b in enumerate(range(7 % 4, -1, -2)):
            try:
                d.pop(b % 9, 0)
                s = s[:12]
                u[t(a) % 2] += t((-abs(2))) % 9
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                print(f(t(o.half), k=(7 // o.n), q=7), 0)
                if (not list(range(1 % 6))): break
            else:
                print(o, [1, 2, 3].count((0 << 62) % 97), sep=(('ab' + 'ab') + (s * (len(u) % 3))))
            raise KeyError(round(0.1))
            n53 = 0
            while (n53 := n53 + 1) < 3 and (u == [y * z for y in o.items[:3] for z in range(y % 3)]):
                d[(o + b)[0] % 9] = f(*v) % 99
                a += 2 % 9
            else:
                a = b = 1 % 9
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        u = [y + a for y in o.items if y % 2][:8]
        def n54(p, q=[]):
            global a, b, x, s, u, v, d, e, o
            q.append(p)
            for a in u[:3]:
                a += (lambda y, z=a: y - z + b)(u.pop()) % 9
                for a in [y * z for y in [g() for g in [lambda: y for y in u]][:3] for z in range(y % 3)][:3]:
                    print((b or min(b, a)), ((0 << 62) % 97 << 62) % 97)
                    a += 1 % 9
                else:
                    assert (([] + v) > v), 'a b'
                    x = (x * round(0.1, 2)) % 100
            else:
                a = (o + 7).n % 1000
            if False:
                o.items = v
                d[o.half % 9] += 1
                try:
                    u[t(1) % 2] += t(0) % 9
                    v = u
                    o = ((o + a) + d.get(a, len(u)))
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u = [*o.items, f(0, k=2, q=a)][:8]
                finally:
                    e ^= {y % 64 for y in ((e ^ e) ^ set().difference(o.items))}
                    u += [y - z for y, z in zip((v + u), reversed([]))][:2]
            elif round((-3.75 - -3.75)):
                n59 = 0
                while (n59 := n59 + 1) < 3 and (Crate(1 % 100, items=o.items[:5]) in [Box(1 % 100)]):
                    if ((b << 62) % 97 != o.n != -1): return sum(y * a for y in v if y != a), b
                else:
                    d[[].count(d.get(a, 7)) % 9] += 1
                    u.sort(reverse=(Box.made % 9 in dict(enumerate(u))))
            else:
                if any(t(y) > a for y in [y - z for y, z in zip(v, reversed(u))][:4]): return o.half, b
            return q[-2:], b
        print(n54(7 % 9), n54(p=a))
        o.n += (7 and 0) % 5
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
            with Box((o.n - -1) % 100) as b:
                u.append(0 % 99)
            try:
                u[t(f(0)) % 2] += t(((o.n not in e) + 1)) % 9
                if ((o.n in v) or ('ab' < 'ab')):
                    try:
                        v = u
                        u[1:2] = o.items[::-2][:3]
                        o.half = min(f(*u), 1)
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        e ^= {y % 64 for y in (set().union([]) - set(u))}
                        d.pop(d.get(f(a, k=0, q=o.n), (lambda y, z=a: y - z + b)(a)) % 9, 0)
                        assert ((o + 7) > (o + -1)), str((b * 0))
                    finally:
                        e -= {a, [].count(a), bump()}
                    print(max([y + a for y in u if y % 2], default=f(b, k=b, q=a)), o.n)
                elif -1:
                    with (Crate(len(u) % 100, items=[][:5]) + 7) as b:
                        x = ((1e-3 + o.n) + Box.made % 9) % 100
                        print(abs((-a)), (2 or (len(u) ** 23 >> 70) % 89))
                        print((b := o.half % 50), b)
                    with (Box(o.n % 100) + sum(y * a for y in [1, 2, 3] if y != a)) as b:
                        u[0], u[-1] = u[-1], u[0]
                        raise KeyError(7)
                    a, u[a % 2] = bump() % 9, f(o[0]) % 9
                else:
                    n66 = 0
                    while (n66 := n66 + 1) < 3 and (o.n not in (set() ^ {24, 8, 0, 2 ** 4})):
                        assert (Box(len(u) % 100) > Box(0 % 100)), ('' * (-1 % 3))['a b'.find(s) % 2]
                        if (Box()[0] <= 0 < round(x)): continue
                    else:
                        o.items = v
                        u, v = v, u
                        e.add(2 % 99)
                s = s[:12]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                try:
                    e.discard(len(('ab' + 'a b')))
                    if (b != a != (a & o.half)):
                        u[0], u[-1] = u[-1], u[0]
                        print(Box((7 ** 23 >> 70) % 89 % 100), o.n, sep='%d|%5.2f' % (2, x).replace(('a b' + ''), 'ab'))
                    elif round((x + len(u))):
                        print({y: y % 3 for y in [g() for g in [lambda: y for y in u]]}, {a, bump(), 2})
                        b -= bump() % 5
                        print(-1, (max(o.items, default=a) << 62) % 97)
                    else:
                        u[0], u[-1] = u[-1], u[0]
                    try:
                        e -= set()
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        x = 0.1 % 100
                        a = b = (f(7) ** 23 >> 70) % 89 % 9
                    finally:
                        e -= {24, 8, 0, 2 ** 4}.union([1, 2, 3]).difference([*v, -1])
                        o = Box(2 % 100)
                        s = (''.replace(s, 'a b') + 'ab')[:12]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    if True: raise
                    x = ((1e-3 + a) - 0.1) % 100
                    def n70(p, q=[]):
                        global a, x, s, u, v, d, e, o; b = p
                        q.append(p)
                        b -= bump() % 5
                        return q[-2:], b
                    print(n70('a b'.find(str(o.n)) % 9), n70(p=a))
                finally:
                    a, b = b, (a + f(*[y + a for y in [] if y % 2])) % 1000
                for a in [w.n for w in sorted([(o + o.half), (o + a), o])][:3]:
                    a += a % 9
                else:
                    try:
                        e.discard(((o.half % a) or 0))
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        a, *v = [*sorted(o.items, key=lambda y: t(y) % 3), sum(y * a for y in u if y != a)][:6]
                        e.add((len(u) & (2 if True else o.half)) % 99)
                    else:
                        u.sort(reverse=(a < b))
                    o.n += 1 % 5
                with Box(o.n % 100) as b:
                    try:
                        u += list(set(d))[:2]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        s = 'a b'[::-1].replace(('ab' + ''), 'a b')[:12]
                        o.n += ((-1 ^ b) ** 23 >> 70) % 89 % 5
                        o = Box((lambda y, z=a: y - z + b)(7) % 100)
                    finally:
                        e -= (e & set({}))
                        o.n += o.n % 5
            else:
                u += v[:2]
                u[1:2] = list(range(len(u) % 6))[::-2][:3]
                try:
                    u, v = v, u
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u.append((-max(u, default=o.n)) % 99)
                finally:
                    for a in sorted([a, 7, a], key=lambda y: t(y) % 3)[:3]:
                        print(list({2: 1, len(u): len(u)}.values()), (u is v))
                        if ([w.n for w in sorted([o, o, o])] == [g() for g in [lambda: y for y in u]]): continue
                        a, b = b, (a + int(0.1)) % 1000
                    else:
                        d.pop(abs(o.n) % 9, 0)
                        b = 1 % 99 - 40
                        print(o.items, (Box(7 % 100) in [Crate(o.half % 100, items=u[:5])]))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
