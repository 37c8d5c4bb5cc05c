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
    u.sort(reverse=bool(o))
    if (len('a b') in list(d.values())):
        try:
            for n3, b in enumerate(range((len(u) % (a << 62) % 97) % 4, -1, -2)):
                u.append(t(min(2, 0)) % 99)
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            for n4, b in enumerate(range((b := (1 and a) % 50) % 4, -1, -2)):
                v = u
                del u[u.pop() % 4]
            for a in [w.n for w in sorted([(o + a), (o + a), o])][:3]:
                d[-1 % 9] += 1
                print(f(a), (0.1 * (2.0 - 1e-3)), 'a b'.replace('', ('a b' + s)))
                o.n += (o.n ** 23 >> 70) % 89 % 5
            else:
                u[1:2] = [y - z for y, z in zip(v, reversed(sorted([], key=lambda y: t(y) % 3)))][:3]
                u, v = v, u
            def n6(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                if ({y * 8 for y in u} <= set([])): return
                u.append(len(u) % 99)
                return q[-2:], b
            print(n6(d[-1] % 9), n6(p=a))
        else:
            d.pop(7 % 9, 0)
            def n7(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                u[1:2] = sorted(u[-1:], key=lambda y: t(y) % 3)[:3]
                o.items = v
                return q[-2:], b
            print(n7((lambda y, z=a: y - z + b)(bump()) % 9), n7(p=a))
    elif 1:
        for a in [y - z for y, z in zip(list({}.values()), reversed(u))][:3]:
            try:
                del u[((o.n in d) + 1) % 4]
                a, u[a % 2] = [y - z for y, z in zip(u, reversed(u))].count(2) % 9, d[bump()] % 9
                e.discard(abs(sum(y * a for y in v if y != a)))
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                e -= e
            else:
                d.pop(len(u) % 9, 0)
                d.pop((o + a)[0] % 9, 0)
                print(bump(), 0.1, (str(a) + 'ab'))
            if (7 != Box.made % 9 != 0): break
        else:
            if (not [w.n for w in sorted([o, Box(), Box()])]):
                a, b = b, (a + int(1e-3)) % 1000
                o.n += ((a < b) + 1) % 5
            elif d[len(set())]:
                v = u
                u, v = v, u
            else:
                d[(b := u.pop() % 50) % 9] = o.half % 99
                a = round((1e-3 // 0.1)) % 1000
                u[1:2] = list(dict(enumerate(v)).values())[:3]
        e -= ({y * 8 for y in [1, 2, 3]} ^ ({24, 8, 0, 2 ** 4} & set()))
        u[1:2] = sorted(sorted(v, key=lambda y: t(y) % 3), key=lambda y: t(y) % 3)[:3]
    else:
        print({y: y % 3 for y in v}, set(list(set())))
        e -= ({y * 8 for y in o.items} | ({24, 8, 0, 2 ** 4} & {24, 8, 0, 2 ** 4}))
    if (o.items == sorted(o.items, key=lambda y: t(y) % 3)):
        u.sort(reverse=(1 not in {a, o.half, o.n}))
        e.add(f"{a:>4}{bump()}{a}{u}{o!r}".find(format(-3.75, '8.3g')) % 99)
        with (o + (1 % a)) as b:
            with Box(o.n % 100) as b:
                del u[s[b % 2].find(repr(u)) % 4]
                b -= bump() % 5
            try:
                e.add({b: b, 0: len(u)}.get((-a), f(a)) % 99)
                u += [y * z for y in ([1, 2, 3] + v)[:3] for z in range(y % 3)][:2]
                a, b = b, (a + (max(u, default=len(u)) and {}.get(a, a))) % 1000
            finally:
                x = ((o.half / 2) // (2.0 * 0.1)) % 100
                raise KeyError([1, 2, 3].count(u[-1]))
            assert (a < b), '{}-{}'.format(o, (u is v))[::-1]
    elif bump():
        for a in [b, f(0, k=-1, q=7), round(x)][:3]:
            if False: continue
            u[((lambda y, z=a: y - z + b)(0) & len(u)) % 3] = len('') % 99
            u.sort(reverse=any(t(y) > a for y in [y + a for y in [1, 2, 3] if y % 2][:4]))
        else:
            for n16, b in enumerate(range((a ^ a) % 4, -1, -2)):
                e -= ({24, 8, 0, 2 ** 4} - {24, 8, 0, 2 ** 4}.difference(u))
                s = 'ab'[:12]
    else:
        d[f(*u) % 9] = a % 99
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        with Crate((2 or a) % 100, items=list(range(7 % 6))[:5]) as b:
            for a in [y + a for y in o.items if y % 2][:3]:
                a = b = len(e) % 9
            else:
                v.insert(bump() % 9, a)
                a, *v = o.items[:6]
                u[t(0) % 2] += t(u.pop()) % 9
            a, u[a % 2] = a % 9, d[a] % 9
        for a in [*u, 7][::-2][:3]:
            try:
                if ((b := a % 50) <= d.get(o.n, 0) < 2): continue
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                if ((set() <= {24, 8, 0, 2 ** 4}) and (Box() in [Box()])): break
            finally:
                with Box((1 << 62) % 97 % 100) as b:
                    if ([1, 2, 3] > v): continue
                    e.add(len('a b') % 99)
        else:
            a = b = ((-1 % 2) or o[0]) % 9
            if (''.find(s) < (o.n and a)):
                u, v = v, u
                o = Crate(o.n % 100, items=list(e)[:5])
            elif a:
                try:
                    b = -1 % 99 - 40
                    u = [y + a for y in [1, 2, 3][len(u):] if y % 2][:8]
                    u, v = v, u
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    s = 'ab'[:12]
                    print(Crate('a b'.find(s) % 100, items=[*v, 7][:5]), t(t(o.n)), sep='ab'[-1:o.half].join(map(str, u)))
                    a, b = b, (a + len('a b'.upper())) % 1000
                else:
                    u.append(0 % 99)
                    (a, b), s = [y + a for y in [y - z for y, z in zip(v, reversed(u))] if y % 2][:2], str((len(u) // 7))[:3]
            else:
                v = u
                try:
                    s = s[:12]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    a = b = round((1e-3 - 1e-3)) % 9
                    if (len(u) < bump()): raise
                    b = ([].count(o.n) - d.get(len(u), o.n)) % 99 - 40
                finally:
                    a += d[(True + 1)] % 9
                    o.half = 1
                    b -= bump() % 5
            u.sort(reverse=any(t(y) > a for y in [1, 0, b][:4]))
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
                with Box(o.n % 100) as b:
                    a = (o.half and o.items[len(u) % 3]) % 1000
                    u[1:2] = o.items[:3]
                n27 = 0
                while (n27 := n27 + 1) < 3 and ((a < b) and (a == x)):
                    print(len(u), Crate(0 % 100, items=[][:5]).n)
                    try:
                        print([y + a for y in u if y % 2], (a < b))
                        print([y * z for y in [1, 2, 3][:3] for z in range(y % 3)], (a < b))
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        if True: continue
                        e ^= {y % 64 for y in ({24, 8, 0, 2 ** 4}.difference(u) | e)}
                        if True: continue
                    else:
                        u[1:2] = [y - z for y, z in zip([1, 2, 3], reversed(list(range(b % 6))))][:3]
                        b -= bump() % 5
                        u[1:2] = [*[g() for g in [lambda: y for y in u]], o.n][:3]
                    print([*[], 2][(7 % 1):], (u is v))
                else:
                    try:
                        v = u
                        a, *v = list(range((len(u) & b) % 6))[:6]
                    finally:
                        d.pop(((0 // -1) % max(o.items, default=b)) % 9, 0)
                        v = u
                    s = ('a b'.replace('ab', s) * ((b << 62) % 97 % 3))[:12]
                v = u
            finally:
                try:
                    d[(0 & 7) % 9] = o.n % 99
                    a, u[a % 2] = f(*[a, -1, o.n]) % 9, ((0 <= a < -1) + 1) % 9
                    try:
                        a = t((1 ** 23 >> 70) % 89) % 1000
                        a = b = ([][-1 % 3] % a) % 9
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        a = (-f(b, k=b, q=o.half)) % 1000
                        d.pop((b := (lambda y, z=a: y - z + b)(2) % 50) % 9, 0)
                    finally:
                        e ^= {y % 64 for y in e}
                        b -= bump() % 5
                        v.insert((-1 - a) % 9, a)
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u.append(o.n % 99)
                    try:
                        s = 'a b'.join(map(str, v)).upper()[:12]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        u = [1, 2, 3][:8]
                        a = (o.half << 62) % 97 % 1000
                        a += 0 % 9
                    else:
                        u[Box.made % 9 % 3] = 1 % 99
                        a += len('a b') % 9
                    def n33(p, q=[]):
                        global a, b, x, s, u, v, d, e, o
                        q.append(p)
                        s = repr(o.items).upper()[:12]
                        print([y * z for y in [1, 2, 3][o.half:][:3] for z in range(y % 3)], (u is v))
                        return q[-2:], b
                    print(n33(0 % 9), n33(p=a))
                else:
                    def n34(p, q=[]):
                        global a, b, x, s, u, v, d, e, o
                        q.append(p)
                        v.insert(((7 % a) << 62) % 97 % 9, a)
                        u.append((b * a) % 99)
                        return q[-2:], b
                    print(n34(abs(1) % 9), n34(p=a))
                    v = u
                    try:
                        print(o, len('%d|%5.2f' % (7, 0.1)), sep='%d|%5.2f' % (2, (-3.75 + a)))
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        print({-1: o.n, Box.made % 9: Box().n}, e)
                        print(b, (Box().n / max(u, default=-1)), repr(sorted(u, key=lambda y: t(y) % 3)))
                        u[1:2] = [*o.items[0:], round(1e-3)][:3]
                    else:
                        e ^= {y % 64 for y in set()}
                with (Box(a % 100) + t(o.half)) as b:
                    raise KeyError((1 - [1, 2, 3].count(0)))
                    try:
                        u[0], u[-1] = u[-1], u[0]
                        u[1:2] = u[:3]
                        a = b = 2 % 9
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        print(Box((-b) % 100), (min(len(u), a) ^ o.n), sep=format(round(2.0, 2), '8.3g'))
                        if (o.items == [w.n for w in sorted([o, o, o])]): raise
                        u += u[:2]
                    finally:
                        o.n += f(u[-1], k=len(set()), q=u.count(2)) % 5
                        b -= bump() % 5
                        e ^= {y % 64 for y in {y * 8 for y in ([1, 2, 3] + [1, 2, 3])}}
                    print(Box(1 % 100).n, f(s.find('ab'), k=(-1 << 62) % 97, q=bump()))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    o.half = 1
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        try:
            try:
                with (Box(len(u) % 100) + b) as b:
                    u[a % 3] = f(7) % 99
                    u, v = v, u
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                (a, b), s = sorted([g() for g in [lambda: y for y in u]], key=lambda y: t(y) % 3)[:2], s.replace('%d|%5.2f' % (7, -3.75), ''.replace('', s))[:3]
                def n41(p, q=[]):
                    global a, b, x, s, u, v, d, e, o
                    q.append(p)
                    v.insert((0 << 62) % 97 % 9, a)
                    a, b = b, (a + a) % 1000
                    return q[-2:], b
                print(n41(d[d[len(u)]] % 9), n41(p=a))
                def n42(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    print({7: o.n, (a or 0): f(*u)}, {y * 8 for y in [w.n for w in sorted([Box(), o, Box()])]})
                    print(-1, u[-1])
                    a = 0 % 1000
                    return q[-2:], b
                print(n42(list(d.values()).count(b) % 9), n42(p=a))
            else:
                if bool(Box(-1 % 100)):
                    e ^= {y % 64 for y in e}
                elif 7:
                    e -= {24, 8, 0, 2 ** 4}.union(list({}.values()))
                    print({}, e.union(u[::-2]))
                else:
                    v.insert(bump() % 9, a)
                    u[(int(0.1) * (-1 and a)) % 3] = (-(b := 0 % 50)) % 99
                    u = [*u, o.n][:8]
                for a in [y * z for y in [y * z for y in o.items[:3] for z in range(y % 3)][:3] for z in range(y % 3)][:3]:
                    e.discard((b := sum(o.items) % 50))
                    a, b = b, (a + o.n) % 1000
                    u, v = v, u
                else:
                    print(Box(), (bump() ** 23 >> 70) % 89, sep='ab')
                    e.add((f(2, k=b, q=7) + a) % 99)
            with Box() as b:
                def n46(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    e.add((1 - o.n) % 99)
                    if (a < b): return
                    return q[-2:], b
                print(n46(2 % 9), n46(p=a))
                u[1:2] = [y - z for y, z in zip(sorted(o.items, key=lambda y: t(y) % 3), reversed(([1, 2, 3] + u)))][:3]
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            if (1 in d):
                b -= bump() % 5
                try:
                    print((b and o.half), (round(0.1, 2) + (7 ^ 2)), 'a b')
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    a, b = b, (a + f((len(u) // 0))) % 1000
                    a, *v = [*list(set()), (o.n & len(u))][:6]
                else:
                    d.pop(Box.made % 9 % 9, 0)
                    d[(-7) % 9] += 1
                a, b = b, (a + ((True + 1) or 7)) % 1000
            elif 1:
                for a in sorted(sorted([], key=lambda y: t(y) % 3), key=lambda y: t(y) % 3)[:3]:
                    e.add(t(sum(y * a for y in o.items if y != a)) % 99)
                    raise KeyError(f((a * 2), k=round(1e-3), q=7))
                    v.insert(abs((--1)) % 9, a)
                else:
                    e.discard((o.n << 62) % 97)
                    e ^= {y % 64 for y in {y * 8 for y in []}}
            else:
                try:
                    a = b = 'a b'.replace(s, '').find(str(0)) % 9
                    d[7 % 9] += 1
                finally:
                    o.n += b % 5
                    assert ([y + a for y in v if y % 2] > [a, 0, 7]), 'a b'
                    o.half = 0
            try:
                b = b % 99 - 40
            finally:
                (a, b), s = u[:2], f"{a:>4}{bump()}{a}{u}{o!r}"[(2 if (a < b) else -1) % 2][:3]
            a, u[a % 2] = {}.get((1 + 7), (o.n // 0)) % 9, len({24, 8, 0, 2 ** 4}) % 9
        else:
            with Box() as b:
                try:
                    print({round(1e-3): round(2.0), ((a < b) + 1): (len(u) + len(u))}, e)
                finally:
                    (a, b), s = v[:2], 'ab'[:3]
                    a, *v = v[len(u):][:6]
                    print({**dict(enumerate(o.items)), sum(u): ((u is v) + 1)}, {a, (len(u) if (u is v) else o.n), (1 + a)})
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
            try:
                for n55, b in enumerate(range(o.n % 4, -1, -2)):
                    with Box() as b:
                        u, v = v, u
                    for a in sorted(list(d.values()), key=lambda y: t(y) % 3)[:3]:
                        a, u[a % 2] = (sum(u) and (lambda y, z=a: y - z + b)(a)) % 9, f(*[-1, len(u), len(u)]) % 9
                    else:
                        u[0], u[-1] = u[-1], u[0]
                    try:
                        u, v = v, u
                        u[Box.made % 9 % 3] = min(u[-1], f(*[1, 2, 3])) % 99
                        u += [*[*[], o.half], len('')][:2]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        v = u
                        if ((o.half + a) != len(u) != (b << 62) % 97): continue
                        b -= bump() % 5
                    finally:
                        u += [y - z for y, z in zip([], reversed(list(range(o.n % 6))))][:2]
                        del u[t((lambda y, z=a: y - z + b)(o.half)) % 4]
                if (u > [1, 2, 3]):
                    (a, b), s = o.items[:2], s[:3]
                    n60 = 0
                    while (n60 := n60 + 1) < 3 and (not []):
                        v = u
                    else:
                        u[1:2] = v[:3]
                elif (min(b, o.half) if (not u) else max(u, default=a)):
                    for a in [y - z for y, z in zip(v, reversed(u[-1:]))][:3]:
                        a = o.n % 1000
                        x = ((-3.75 // 0.1) + (2 ** 23 >> 70) % 89) % 100
                        assert (not []), (repr(o.items) + s.join(map(str, u)))
                    else:
                        b -= bump() % 5
                        u[t((-0)) % 2] += t(list(e).count(f(*[1, 2, 3]))) % 9
                        o.half = ((b - len(u)) ** 23 >> 70) % 89
                    a = f(u[-1], k=(lambda y, z=a: y - z + b)(1), q=7) % 1000
                    b -= bump() % 5
                else:
                    print('a b'.find(format(0.1, '8.3g')), -3.75, '{}-{}'.format(Box(2 % 100), True))
                    for n62, b in enumerate(range(o.half % 4, -1, -2)):
                        u = [*u, 7][7:][:8]
                        v.insert(len('') % 9, a)
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                try:
                    u[d[max([], default=-1)] % 3] = u[-1] % 99
                    try:
                        if any(t(y) > a for y in list(d.values())[:4]): raise
                    finally:
                        e.add((b or (2 and 0)) % 99)
                        d.pop(int((0.1 * x)) % 9, 0)
                        u[1:2] = o.items[:3]
                finally:
                    (a, b), s = u[:2], 'a b'[::-1].join(map(str, []))[:3]
                    n65 = 0
                    while (n65 := n65 + 1) < 3 and False:
                        if (not [w.n for w in sorted([o, Box(), Box()])]): continue
                        e.add((-u[-1]) % 99)
                        u += list(range([1, 2, 3][-1 % 3] % 6))[:2]
                    else:
                        print(sorted([y * z for y in o.items[:3] for z in range(y % 3)], key=lambda y: t(y) % 3), (not [1, o.half, -1]))
                        assert (True or (len(u) == x)), format(round(2.0, 2), '8.3g')
                        o = Box((2 or o.half) % 100)
                o.half = Box()[0]
                b -= bump() % 5
            finally:
                print((o + (7 << 62) % 97), [*o.items, b][a % 3], sep='ab')
                try:
                    for a in [1, 2, 3][:3]:
                        print((lambda y, z=a: y - z + b)(a), d[(o.half << 62) % 97])
                        if (Crate(o.half % 100, items=[][:5]) > Box(2 % 100)): break
                    else:
                        e -= (e ^ set(v))
                        o.items = v
                    u = list(range(d[b] % 6))[:8]
                    d[b % 9] = (v.count(b) % 7) % 99
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    u[t((b := (b := b % 50) % 50)) % 2] += t(int(-3.75)) % 9
                    try:
                        v = u
                    finally:
                        print(o, sum([*u, 7]), sep=format((1e-3 * 1e-3), '8.3g'))
                finally:
                    if (f(*u) in [1, 2, 3][::-2]):
                        b = ((b * 0) and max(v, default=2)) % 99 - 40
                        raise KeyError(v[bump() % 3])
                    elif (-(o.half and 7)):
                        a, u[a % 2] = f(*v) % 9, -1 % 9
                    else:
                        v = u
            u[0], u[-1] = u[-1], u[0]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    s = repr([y + a for y in o.items if y % 2])[:12]
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        for n70, b in enumerate(range(t(abs(a)) % 4, -1, -2)):
            try:
                for a in sorted([y + a for y in u if y % 2], key=lambda y: t(y) % 3)[:3]:
                    u[f(*[][::-2]) % 3] = a % 99
                else:
                    v.insert((b := s.find(s) % 50) % 9, a)
                    d.pop(b % 9, 0)
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                def n73(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    s += f"{a:>4}{bump()}{a}{u}{o!r}"[o[0] % 2][:2]
                    (a, b), s = list({y: y % 3 for y in []}.values())[:2], '{}-{}'.format(o, any(t(y) > a for y in u[:4]))[:3]
                    u[0], u[-1] = u[-1], u[0]
                    return q[-2:], b
                print(n73(1 % 9), n73(p=a))
                x = 0.1 % 100
                assert (not [g() for g in [lambda: y for y in u]]), ('a b' * (-1 % 3))[o.half:(0 << 62) % 97]
            else:
                try:
                    u.sort(reverse=(Crate(2 % 100, items=u[:5]) in [Box(o.half % 100)]))
                    b -= bump() % 5
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    print({**{o.n: o.n, 1: a}, o.half: (b := a % 50)}, {a, abs(a), o.half})
                    a = 7 % 1000
                    if (Box(o.n % 100) > Crate(0 % 100, items=o.items[:5])): continue
                else:
                    v = u
                e.add(f(bump()) % 99)
                for n75, b in enumerate(range(((1 + 0) or {}.get(len(u), len(u))) % 4, -1, -2)):
                    if False: continue
                    e ^= {y % 64 for y in {y * 8 for y in o.items}}
                    u.append(f(o.half) % 99)
        with o as b:
            for n77, b in enumerate(range(b % 4, -1, -2)):
                n78 = 0
                while (n78 := n78 + 1) < 3 and ((lambda y, z=a: y - z + b)(b) in dict(enumerate(u))):
                    a = (1 << 62) % 97 % 1000
                    print((list({24, 8, 0, 2 ** 4}) + u), (-1 in {y: y % 3 for y in u}))
                else:
                    u[(b := (2 % o.half) % 50) % 3] = Box(o.n % 100).n % 99
                    u.sort(reverse=(a < b))
                u = [y * z for y in [w.n for w in sorted([o, o, o])][:3] for z in range(y % 3)][:8]
                del u[len(('ab' * (0 % 3))) % 4]
            for n79, b in enumerate(range({y: y % 3 for y in o.items}.get(int(-3.75), (o.half * b)) % 4, -1, -2)):
                try:
                    b = abs(sum(y * a for y in u if y != a)) % 99 - 40
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    a, b = b, (a + 1) % 1000
                    x = ((x + a) * (-3.75 % -3.75)) % 100
                finally:
                    o.n += {1: b, a: 0}.get(u.count(a), (len(u) ** 23 >> 70) % 89) % 5
                    a = b = o.n % 9
                    d[min(a, a) % 9] = (0 if ('ab' < 'a b') else o.items.count(a)) % 99
                try:
                    u[1:2] = [y * z for y in [o.half, a, len(u)][:3] for z in range(y % 3)][:3]
                    o = Box(Box.made % 9 % 100)
                    (a, b), s = [(0 & 0), 1, t(0)][:2], ''[:3]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    b = (-(len(u) if (u is v) else a)) % 99 - 40
                else:
                    print((Box(7 % 100) + -1), (len(u) % o[0]), sep='{}-{}'.format(o, (u is v)))
                    e ^= {y % 64 for y in {24, 8, 0, 2 ** 4}}
            if (not sorted([1, 2, 3], key=lambda y: t(y) % 3)):
                def n83(p, q=[]):
                    global a, b, x, s, u, v, d, e, o
                    q.append(p)
                    a, *v = ([1, 2, 3] + [*u, 0])[:6]
                    if False: return
                    s += s[:2]
                    return q[-2:], b
                print(n83((sum([]) // a) % 9), n83(p=a))
                o.n += Box.made % 9 % 5
            elif (2 + bump()):
                print({(a if (u is v) else 0): (b := o.n % 50), round(-3.75): Box.made % 9}, (set().union(u) & (set() | e)))
                with Crate(((u is v) + 1) % 100, items=[*[1, 2, 3], o.n][:5]) as b:
                    print(Crate(o.n % 100, items=o.items[:5]).n, 0.1, format((x + a), '8.3g'))
                    a, u[a % 2] = {**d, 0: b}.get(a, (b := 2 % 50)) % 9, (d.get(o.half, 0) << 62) % 97 % 9
            else:
                def n85(p, q=[]):
                    global a, b, x, s, u, v, d, e, o
                    q.append(p)
                    if (list(d.values()) > o.items[::-2]): return
                    b -= bump() % 5
                    v.insert(abs(u[-1]) % 9, a)
                    return q[-2:], b
                print(n85(o.n % 9), n85(p=a))
                o.half = sum(y * a for y in [*o.items, a] if y != a)
        def n86(p, q=[]):
            global a, x, s, u, v, d, e, o; b = p
            q.append(p)
            if False:
                s += str((b := len(u) % 50))[:2]
                u[t(Box.made % 9) % 2] += t('a b'.join(map(str, [1, 2, 3])).find(s)) % 9
            elif '%d|%5.2f' % (a, -3.75).find(str(7)):
                o.half = o.half
                for a in [1, 2, 3][:3]:
                    del u[len(u) % 4]
                    if ((1 - b) == 2.0): return sum([g() for g in [lambda: y for y in []]]), b
                    e -= e
                else:
                    a, *v = [*[a, len(u), 7], 2][:6]
                    a, u[a % 2] = max([y - z for y, z in zip(u, reversed([1, 2, 3]))], default=bump()) % 9, f((-1 * -1), k=(1 & 2), q=o.half) % 9
                    if ((Box() + -1) > o): return len(u), b
                print(d[2], (x + a), 'ab'[::-1][::-1])
            else:
                u.append(7 % 99)
                def n89(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    print([w.n for w in sorted([o, Box(), (o + 1)])], ([][::-2] == [][-1:]))
                    return q[-2:], b
                print(n89(o.n % 9), n89(p=a))
                o.half = Box.made % 9
            return q[-2:], b
        print(n86(t(len('ab')) % 9), n86(p=a))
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
            u += [y * z for y in u[:3] for z in range(y % 3)][::-2][:2]
            u.append(b % 99)
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def n90(p, q=[]):
        global a, x, s, u, v, d, e, o; b = p
        q.append(p)
        if (sum(y * a for y in u if y != a) != t(o.half) != o.items.count(a)): return
        n91 = 0
        while (n91 := n91 + 1) < 3 and (set().difference([]) <= (e & {24, 8, 0, 2 ** 4})):
            v.insert(a % 9, a)
            a += len(set(d)) % 9
            if (not [1, 2, 3][a:]): return
        else:
            try:
                a, b = b, (a + -1) % 1000
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                e ^= {y % 64 for y in {24, 8, 0, 2 ** 4}.difference(v)}
                u[t(u[-1]) % 2] += t([w.n for w in sorted([o, o, o])].count(d[o.half])) % 9
                if True: raise
            finally:
                if (min(1, a) not in (e | set())): return
                if (u is v): return abs(o.half), b
            try:
                a = b = o.half % 9
            finally:
                print(len(set()), (({24, 8, 0, 2 ** 4} <= {24, 8, 0, 2 ** 4}) + 1))
        n94 = 0
        while (n94 := n94 + 1) < 3 and False:
            if (min(b, 7) in [y - z for y, z in zip(u, reversed(u))]):
                a, *v = [][:6]
            elif (len(e) ^ b):
                d[Box(o.n % 100)[0] % 9] += 1
                if ((o.half << 62) % 97 not in set().difference([1, 2, 3])): break
                u.sort(reverse=(list(e) > [y + a for y in o.items if y % 2]))
            else:
                b = (d[a] & (b << 62) % 97) % 99 - 40
                print(a, (1 // (-2)))
                d[((o.n == 1e-3) + 1) % 9] = o.n % 99
            d[(b := a % 50) % 9] = 7 % 99
        else:
            o.items = v
        return q[-2:], b
    print(n90(sum(v) % 9), n90(p=a))
    with o as b:
        for a in (list(range(-1 % 6)) + v[::-2])[:3]:
            if any(t(y) > a for y in [y * z for y in u[:3] for z in range(y % 3)][:4]):
                if bool(Box(len(u) % 100)): break
                a = (Box() + o.half).n % 1000
                if (not u): continue
            elif 7:
                e -= set(dict(enumerate([1, 2, 3])))
                if (a < b): continue
            else:
                (a, b), s = [y * z for y in [y - z for y, z in zip(o.items, reversed(o.items))][:3] for z in range(y % 3)][:2], repr(u)[sum(y * a for y in v if y != a) % 2][:3]
        else:
            print(dict(enumerate([y * z for y in [1, 2, 3][:3] for z in range(y % 3)])), {a, t(o.n), (b if False else b)})
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        if (f(*v) == (-3.75 + 0)):
            try:
                if True:
                    (a, b), s = u[:2], format((0 / o.half), '8.3g')[:3]
                elif sum(y * a for y in u[::-2] if y != a):
                    x = ((-3.75 * x) - round(0.1, 2)) % 100
                    print([y - z for y, z in zip(([] + v), reversed([b, -1, len(u)]))], (set() <= e.difference(u)))
                    s += '%d|%5.2f' % ((b := len(u) % 50), -3.75)[:2]
                else:
                    a += sum(o.items) % 9
            finally:
                assert ((a < b) and (o.n in [])), ''
                print(o.half, x, s)
            print(Box(t(0) % 100), int((a / b)), sep='a b')
        elif 2:
            for a in sorted(sorted(v, key=lambda y: t(y) % 3), key=lambda y: t(y) % 3)[:3]:
                for a in [w.n for w in sorted([(Box() + len(u)), (o + -1), Box()])][:3]:
                    o.items = v
                    a = 1 % 1000
                    d[max(u, default=(1 or 0)) % 9] = (-1 and u[2 % 3]) % 99
                else:
                    if (u is v): break
                    print(({**{}, len(u): o.half} | {**{}, 2: -1}), ({a, 0, len(u)} & e.difference(v)))
                print(Box(), (lambda y, z=a: y - z + b)(7), sep='a b')
            else:
                def n104(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    o.items = v
                    return q[-2:], b
                print(n104(u.pop() % 9), n104(p=a))
                try:
                    u[0], u[-1] = u[-1], u[0]
                    s = ('ab' + '')[a % 2][:12]
                    o.items = v
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    print(list(range((2 % o.n) % 6)), (('' < 'a b') and (2 not in e)))
                    a = a % 1000
                finally:
                    u.append((-Box.made % 9) % 99)
                o.items = v
            print(Crate(f(*u) % 100, items=[y * z for y in u[:3] for z in range(y % 3)][:5]), o.half, sep='a b')
            v.insert(2 % 9, a)
        else:
            d[o.half % 9] += 1
            with ((Box() + a) + 1) as b:
                n107 = 0
                while (n107 := n107 + 1) < 3 and True:
                    if True: break
                    e.add((a ^ 1) % 99)
                else:
                    u.sort(reverse=bool(Crate(1 % 100, items=o.items[:5])))
            def n108(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                for n109, b in enumerate(range(a % 4, -1, -2)):
                    print(list(set()), (a < b))
                return q[-2:], b
            print(n108((sum(u) * max([1, 2, 3], default=o.n)) % 9), n108(p=a))
        b -= bump() % 5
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
            n110 = 0
            while (n110 := n110 + 1) < 3 and (True or (a < b)):
                del u[min(u.pop(), (o.half * a)) % 4]
                for n111, b in enumerate(range(Box(a % 100).n % 4, -1, -2)):
                    if ((a < 7) or (a in o.items)): continue
                    print({**d, max([], default=len(u)): (a + o.n)}, (e | {24, 8, 0, 2 ** 4}))
                    a += ((0 << 62) % 97 - 2) % 9
                try:
                    with o as b:
                        b = ((u is v) + 1) % 99 - 40
                        a, *v = [*list(range(b % 6)), a][:6]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    try:
                        s += s[:2]
                        u[t((f(len(u)) or o.n)) % 2] += t(o.n) % 9
                    finally:
                        s += ''[a:a][(-a) % 2][:2]
                        o.items = v
                finally:
                    if True:
                        u += [][:2]
                    elif len(u):
                        a += -1 % 9
                        if (True or (u is v)): break
                        s = (s + (s * (1 % 3)))[:12]
                    else:
                        v.insert(len(u) % 9, a)
                        x = round((x // 1e-3), 2) % 100
                        d[2 % 9] = max(sorted(u, key=lambda y: t(y) % 3), default=a) % 99
                    if False:
                        print({**dict(enumerate(v)), round(-3.75): (1 * 7)}, (e - set(v)))
                        d[[y - z for y, z in zip(v, reversed(u))][(b ** 23 >> 70) % 89 % 3] % 9] = (Box.made % 9 ^ 'ab'.find('ab')) % 99
                    elif a:
                        e.add(Crate(o.half % 100, items=[][:5]).n % 99)
                    else:
                        o = Box(t(a) % 100)
                        u[((1 & o.half) + (b * 1)) % 3] = b % 99
            else:
                try:
                    assert any(t(y) > a for y in list(range(o.half % 6))[:4]), 'a b'
                    for n118, b in enumerate(range((-7) % 4, -1, -2)):
                        x = (max(o.items, default=0) / o.n) % 100
                        s += s[::-1][sum(y * a for y in u if y != a):b][:2]
                    u += sorted(([1, 2, 3] + u), key=lambda y: t(y) % 3)[:2]
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    try:
                        u[1:2] = [y + a for y in list(d.values()) if y % 2][:3]
                    finally:
                        o.items = v
                        a, u[a % 2] = o.items[::-2].count(f(-1, k=7, q=o.half)) % 9, ((1 ** 23 >> 70) % 89 if (2 < a) else o.items.count(o.half)) % 9
                        u[0], u[-1] = u[-1], u[0]
                    with Box(f(*o.items) % 100) as b:
                        print(a, len(u))
                        a = d[len('')] % 1000
                else:
                    try:
                        b -= bump() % 5
                        x = ((x * -3.75) % (x + o.n)) % 100
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        e.discard(len('ab'))
                    else:
                        o.half = 2
                        d[u[-1] % 9] += 1
                assert (a < b), '{}-{}'.format(o, (u is v))[::-1]
                assert (2 in list(d.values())), f"{a:>4}{bump()}{a}{u}{o!r}"
            def n122(p, q=[]):
                global a, x, s, u, v, d, e, o; b = p
                q.append(p)
                with Box(max(o.items, default=len(u)) % 100) as b:
                    u[1:2] = list(e)[2:][:3]
                    try:
                        if True: return
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        e.discard(max([g() for g in [lambda: y for y in v]], default=2))
                    finally:
                        a = b = 0 % 9
                        del u[[g() for g in [lambda: y for y in u]].count(o.n) % 4]
                        o = (o + [1, 2, 3].count(a))
                return q[-2:], b
            print(n122((f(o.n) if (0 == 1e-3) else (o.n & 7)) % 9), n122(p=a))
            d[o.items[a:][(True + 1) % 3] % 9] += 1
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
