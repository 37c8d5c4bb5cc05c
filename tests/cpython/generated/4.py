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
    d[(-1 & min(a, 0)) % 9] += 1
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        for n1, b in enumerate(range(sum(u) % 4, -1, -2)):
            for n2, b in enumerate(range((len(u) or (o.n and 0)) % 4, -1, -2)):
                assert (len(set()) < v.count(-1)), repr(v[1:])
            if (not list(range(7 % 6))):
                for a in [*u, a][::-2][:3]:
                    print(o[0], x, repr(list(d.values())))
                    if True: continue
                else:
                    x = (round(x) / round(0.1)) % 100
                print({0: min(a, 1), t(2): (a or 7)}, set())
                n5 = 0
                while (n5 := n5 + 1) < 3 and (True and False):
                    v = u
                    o.items = v
                    u[t((o.n * -1)) % 2] += t((b := len('a b') % 50)) % 9
                else:
                    u[len(('ab' * (7 % 3))) % 3] = a % 99
                    u[t(u[-1]) % 2] += t(sum(u)) % 9
            elif round((-3.75 // x)):
                raise KeyError(t(f(*o.items)))
                u.append(max([y * z for y in [][:3] for z in range(y % 3)], default=1) % 99)
            else:
                print(d, set([g() for g in [lambda: y for y in o.items]]))
                d[v[::-2][1 % 3] % 9] += 1
                if (0 != len(u) != o[0]): continue
            x = 1e-3 % 100
        assert (b not in e.union(u)), '{}-{}'.format(Box(), ((a < b) and (u is v)))
        o = Crate(b % 100, items=[y - z for y, z in zip(u, reversed([1, 2, 3]))][:5])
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
            e.discard(0)
            try:
                try:
                    v = u
                finally:
                    del u[a % 4]
                    try:
                        o.items = v
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        o = (Box(o.n % 100) + 1)
                    else:
                        u[(Box.made % 9 + o.n) % 3] = len({24, 8, 0, 2 ** 4}.union([1, 2, 3])) % 99
                        print({y: y % 3 for y in [1, 2, 3]}, (e - e.difference(u)))
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                for a in [y + a for y in u if y % 2][a:][:3]:
                    if (len(u) in list(range(len(u) % 6))): raise
                    s += 'a b'[:2]
                    try:
                        o = Crate(round(1e-3) % 100, items=[*[], o.n][:5])
                        u[1:2] = [][:3]
                        u[0], u[-1] = u[-1], u[0]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        e ^= {y % 64 for y in ({24, 8, 0, 2 ** 4} ^ e).difference(u)}
                    finally:
                        print((Box(1 % 100) + f(*[1, 2, 3])), ((1 % a) ** 23 >> 70) % 89, sep='%d|%5.2f' % (o.half, 1e-3)[::-1])
                        o.items = v
                else:
                    if True: raise
                    for a in o.items[:3]:
                        print((o + (o.n & 2)), o[0], sep='')
                        b -= bump() % 5
                    else:
                        u[0], u[-1] = u[-1], u[0]
                        o.items = v
                for n12, b in enumerate(range(repr(o.items).find('ab') % 4, -1, -2)):
                    n13 = 0
                    while (n13 := n13 + 1) < 3 and True:
                        o.items = v
                        e.discard((bump() and (False + 1)))
                    else:
                        u.sort(reverse=any(t(y) > a for y in [o.half, 0, 1][:4]))
            finally:
                with Crate((0 & 2) % 100, items=list(range(a % 6))[:5]) as b:
                    e -= ({y * 8 for y in o.items} - e)
                    b -= bump() % 5
                    print([g() for g in [lambda: y for y in list(e)]], False)
                if False:
                    u.sort(reverse=(list(range(len(u) % 6)) == [][7:]))
                elif sorted([1, 2, 3], key=lambda y: t(y) % 3).count(o.items[-1 % 3]):
                    b = repr(u).find(('a b' * (2 % 3))) % 99 - 40
                    try:
                        o.n += -1 % 5
                        u[0], u[-1] = u[-1], u[0]
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        a, *v = list(range(2 % 6))[:6]
                        x = round(x, 2) % 100
                        u.append(sum(list(range(7 % 6))) % 99)
                    else:
                        print(f(v[b % 3], k=b, q=2), len(u))
                else:
                    for n17, b in enumerate(range((bump() - sum(u)) % 4, -1, -2)):
                        del u[u.pop() % 4]
                        u, v = v, u
                        u.append(a % 99)
                    try:
                        o = o
                        u = list({**d, 2: -1}.values())[:8]
                        d[(2 * 0) % 9] += 1
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        raise KeyError(Box.made % 9)
                        u.sort(reverse=(u[-1] != 2 != o.n))
                    else:
                        b = 0 % 99 - 40
                    u[1:2] = [*sorted(o.items, key=lambda y: t(y) % 3), t(a)][:3]
                try:
                    u = [g() for g in [lambda: y for y in [g() for g in [lambda: y for y in o.items]]]][:8]
                    s += '%d|%5.2f' % ((7 & a), (x // 0.1))[:2]
                finally:
                    del u[(u[-1] - (len(u) << 62) % 97) % 4]
                    u += [y + a for y in [1, 2, 3] if y % 2][::-2][:2]
                    try:
                        o.items = v
                        raise KeyError(sum(list(e)))
                        o.items = v
                    finally:
                        v.insert((b := (-b) % 50) % 9, a)
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    for n21, b in enumerate(range(((o.n // 2) << 62) % 97 % 4, -1, -2)):
        print(v, True)
    a, u[a % 2] = 7 % 9, sum(y * a for y in [a, 1, -1] if y != a) % 9
    u.sort(reverse=(o > Crate(a % 100, items=u[:5])))
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        for n22, b in enumerate(range(b % 4, -1, -2)):
            if bool(Crate(b % 100, items=u[:5])): break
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
            n23 = 0
            while (n23 := n23 + 1) < 3 and (a != -1 != (o.n ^ 2)):
                print(((len(u) == x) + 1), 2.0, ('%d|%5.2f' % (2, 0.1) * (o.n % 3)))
                with ((Box() + len(u)) + sum([1, 2, 3])) as b:
                    try:
                        u[1:2] = [w.n for w in sorted([Box(o.n % 100), Crate(1 % 100, items=u[:5]), Box(2 % 100)])][:3]
                    finally:
                        del u[(b := b % 50) % 4]
                    o.half = a
                    n26 = 0
                    while (n26 := n26 + 1) < 3 and (Crate(-1 % 100, items=v[:5]) > (o + 1)):
                        if True: break
                        d[('ab' + '').find('ab'.upper()) % 9] += 1
                        if (u is v): break
                    else:
                        u.sort(reverse=any(t(y) > a for y in ([] + v)[:4]))
                        if (b < 7): continue
                        u.sort(reverse=any(t(y) > a for y in list(range(1 % 6))[:4]))
                s = s.replace('a b', 'a b').upper()[:12]
            else:
                u[Box.made % 9 % 3] = -1 % 99
                del u[sum(y * a for y in list(range(o.half % 6)) if y != a) % 4]
                with Box() as b:
                    try:
                        s += (('' * (7 % 3)) + f"{a:>4}{bump()}{a}{u}{o!r}")[:2]
                        a, u[a % 2] = 2 % 9, sum(list({}.values())) % 9
                        e -= {y * 8 for y in [y * z for y in o.items[:3] for z in range(y % 3)]}
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        o.n += (''.find('ab') * o.n) % 5
                        e ^= {y % 64 for y in set(u).difference([y - z for y, z in zip(u, reversed(v))])}
                    finally:
                        u[1:2] = list(d.values())[:3]
                        b -= bump() % 5
                    s += format(-3.75, '8.3g')[:2]
            def n29(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                a = b = (b := a % 50) % 9
                u[0], u[-1] = u[-1], u[0]
                for a in sorted(u, key=lambda y: t(y) % 3)[:3]:
                    if False: continue
                    if (f(-1) == (x - 0.1)): continue
                    if (sum(y * a for y in [] if y != a) != (len(u) or -1) != o.half): return
                else:
                    d[abs(min(b, a)) % 9] += 1
                    u, v = v, u
                return q[-2:], b
            print(n29(((o.half << 62) % 97 and 0) % 9), n29(p=a))
            def n31(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                if (u is v): return
                try:
                    for a in list({**d, a: b}.values())[:3]:
                        u, v = v, u
                        print([y + a for y in [g() for g in [lambda: y for y in v]] if y % 2], (t(a) in {0: 0, o.n: 7}))
                    else:
                        print(d, (set(d) ^ {a, 7, 7}))
                        v = u
                        if bool((o + b)): return
                    try:
                        if ('ab'.join(map(str, u)) < format(0.1, '8.3g')): return
                        u, v = v, u
                        e ^= {y % 64 for y in ((e | e) & e.union(o.items))}
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        del u[a % 4]
                    else:
                        d[(7 or len(e)) % 9] += 1
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    d.pop(t(f(o.n)) % 9, 0)
                    for n35, b in enumerate(range(len(u) % 4, -1, -2)):
                        v = u
                        if (not u[::-2]): return max([w.n for w in sorted([o, o, o])], default=max([1, 2, 3], default=7)), b
                        b -= bump() % 5
                else:
                    for n36, b in enumerate(range(abs(1) % 4, -1, -2)):
                        raise KeyError('%d|%5.2f' % (b, 0.1).find('a b'[len(u):1]))
                        s += ('a b'.replace('ab', 'a b') * (min(2, 1) % 3))[:2]
                    o.half = sum(y * a for y in sorted(o.items, key=lambda y: t(y) % 3) if y != a)
                    try:
                        o.half = round((2.0 - 1e-3))
                        u.sort(reverse=False)
                        print(u, any(t(y) > a for y in sorted(o.items, key=lambda y: t(y) % 3)[:4]))
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        print(u[-1], ((1 << 62) % 97 / v[7 % 3]), 'a b')
                        b -= bump() % 5
                    else:
                        b = -1 % 99 - 40
                        u = [1, 2, 3][:8]
                if (a < b): return
                return q[-2:], b
            print(n31((o[0] & f(o.half, k=7, q=o.n)) % 9), n31(p=a))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    for n38, b in enumerate(range(round(round(0.1, 2)) % 4, -1, -2)):
        print(t(u[-1]), f(-1))
        if (u.pop() != (o.n ** 23 >> 70) % 89 != round(-3.75)): break
        if (u == [g() for g in [lambda: y for y in v]]):
            u[1:2] = v[:3]
            for n40, b in enumerate(range(t(2) % 4, -1, -2)):
                e ^= {y % 64 for y in {a, min(len(u), 1), int(x)}}
                o.items = v
            def n41(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                if (o[0] <= (7 % -1) < f(*[1, 2, 3])): return
                o = Box((False + 1) % 100)
                return q[-2:], b
            print(n41(min(u.pop(), (1 * a)) % 9), n41(p=a))
        elif [w.n for w in sorted([o, o, o])][sum(o.items) % 3]:
            for n42, b in enumerate(range(((-1 ** 23 >> 70) % 89 % u[-1]) % 4, -1, -2)):
                u, v = v, u
        else:
            a, u[a % 2] = 1 % 9, b % 9
            try:
                a, *v = [y * z for y in u[::-2][:3] for z in range(y % 3)][:6]
                e ^= {y % 64 for y in (set() & set()).union(sorted(v, key=lambda y: t(y) % 3))}
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                assert (u is v), 'ab'.join(map(str, u))[::-1]
                e -= e
            finally:
                o.half = ((7 if (u is v) else o.n) // Box.made % 9)
                v = u
                b -= bump() % 5
            u, v = v, u
    a, *v = v[:6]
    try:
        try:
            u.append(dict(enumerate(v)).get((0 ^ b), -1) % 99)
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            u += (list({}.values()) + list(e))[:2]
            with Box({}.get(o.half, 1) % 100) as b:
                e.add((u.pop() % (a - a)) % 99)
                o = Crate(u.pop() % 100, items=u[::-2][:5])
                v.insert([y * z for y in u[:3] for z in range(y % 3)][0 % 3] % 9, a)
            try:
                u = [][:8]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                e -= e
                s = s[:12]
                e.add(a % 99)
            else:
                (a, b), s = [g() for g in [lambda: y for y in [y + a for y in o.items if y % 2]]][:2], f"{a:>4}{bump()}{a}{u}{o!r}"[:3]
        else:
            if ([][::-2] == [1, 2, 3]):
                d[f(*[g() for g in [lambda: y for y in v]]) % 9] = sum([1, 2, 3]) % 99
                o = Box(b % 100)
                del u[o.n % 4]
            elif sum(y * a for y in [] if y != a):
                v = u
                e -= (set().union(u) ^ set({}))
                e.discard(a)
            else:
                s = (repr(u) * ((2 // 7) % 3))[:12]
            if (len({24, 8, 0, 2 ** 4}) in {}):
                u, v = v, u
                d.pop(([1, 2, 3].count(o.half) if (a < b) else u.pop()) % 9, 0)
                print(dict(enumerate(list(range(o.half % 6)))), {y * 8 for y in (v + [])})
            elif len(u):
                v.insert(7 % 9, a)
                a = ((b := o.half % 50) or (o.n and 1)) % 1000
                print(d, e.union([y + a for y in u if y % 2]))
            else:
                o = (Box() + o.n)
            a = b = a % 9
        try:
            with Box(min(0, len(u)) % 100) as b:
                print(((Box() + 0) + (0 * 2)), a, sep='ab'[::-1][min(a, 7) % 2])
            for n52, b in enumerate(range((v[o.n % 3] or 2) % 4, -1, -2)):
                u[b % 3] = o.half % 99
            with o as b:
                u += list({y * 8 for y in []})[:2]
                a, b = b, (a + (b := round(2.0) % 50)) % 1000
                u[1:2] = [d.get(a, o.n), 0, 0][:3]
        finally:
            print(d, {24, 8, 0, 2 ** 4})
            try:
                o.n += 1 % 5
                a = b = ((7 and b) << 62) % 97 % 9
                o.half = u.pop()
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                v = u
                u[t(b) % 2] += t((bump() % sum(y * a for y in v if y != a))) % 9
            finally:
                v.insert((round(1e-3) or 1) % 9, a)
            try:
                print(len(u), ((0.1 // -3.75) % 0.1), '{}-{}'.format(Crate(a % 100, items=u[:5]), False))
                print((-d.get(len(u), 0)), round(0.1, 2), '')
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                u[0], u[-1] = u[-1], u[0]
            else:
                v.insert(sum([a, 2, b]) % 9, a)
                raise KeyError(f(*[1, 2, 3]))
                o.items = v
        x = (0.1 - 1e-3) % 100
    finally:
        d[((u is v) + 1) % 9] = bump() % 99
        e -= ({y * 8 for y in [1, 2, 3]} - {y * 8 for y in []})
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        a = ((o.n << 62) % 97 % (lambda y, z=a: y - z + b)(1)) % 1000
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
            for n56, b in enumerate(range(Box.made % 9 % 4, -1, -2)):
                u += list(range(t(a) % 6))[:2]
                try:
                    try:
                        print(v, ([y * z for y in [1, 2, 3][:3] for z in range(y % 3)] > ([1, 2, 3] + v)))
                        a += bump() % 9
                        del u[d[o.n] % 4]
                    finally:
                        assert False, format(0.1, '8.3g')[u.pop():2]
                        a = a % 1000
                finally:
                    a = b = (a % 7) % 9
                    try:
                        u[1:2] = [1, 2, 3][:3]
                        u[0], u[-1] = u[-1], u[0]
                        a += o[0] % 9
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        e ^= {y % 64 for y in ({24, 8, 0, 2 ** 4} | set())}
                    finally:
                        u.sort(reverse=((u > v) or False))
                        print(Box(2 % 100), f(u.pop()), sep=repr(u).upper())
                    u[1:2] = [][:3]
                with Crate((o.n // 0) % 100, items=o.items[:5]) as b:
                    if (a < b): break
                    a, u[a % 2] = u.pop() % 9, u[-1] % 9
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    try:
        print(a, round((1 / len(u)), 2), format(0.1, '8.3g'))
        u[1:2] = sorted(list({24, 8, 0, 2 ** 4}), key=lambda y: t(y) % 3)[:3]
        e.discard(o.n)
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        d[list(d.values()).count(7) % 9] += 1
        def n62(p, q=[]):
            global a, x, s, u, v, d, e, o; b = p
            q.append(p)
            o.half = (b := round(0.1) % 50)
            try:
                a = len(u) % 1000
                if (abs(a) not in set(u)): return
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                e.add((d.get(a, a) % (b ^ o.half)) % 99)
            else:
                e.discard(((a & o.half) // (lambda y, z=a: y - z + b)(2)))
            return q[-2:], b
        print(n62(a % 9), n62(p=a))
    else:
        def n64(p, q=[]):
            global a, b, x, s, u, v, d, e, o
            q.append(p)
            for a in [y + a for y in [y + a for y in u if y % 2] if y % 2][:3]:
                e -= set(d)
            else:
                if (o.half == (1e-3 % 0.1)): return (b := round(0.1) % 50), b
                s = ('%d|%5.2f' % (o.n, 2.0) + 'a b'[::-1])[:12]
                u += [y - z for y, z in zip([y - z for y, z in zip([1, 2, 3], reversed(u))], reversed((v + u)))][:2]
            print(Box((o.half & o.half) % 100), o.half, sep=f"{a:>4}{bump()}{a}{u}{o!r}")
            if (u[-1] < {}.get(b, 2)): return
            return q[-2:], b
        print(n64(min(2, len({24, 8, 0, 2 ** 4})) % 9), n64(p=a))
        u += list(e)[::-2][:2]
        u.append(len(e) % 99)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        assert (a < b), str(d[2])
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
            e -= {a, 1, s.find(s)}
            assert (({24, 8, 0, 2 ** 4} - set()) <= (e & e)), 'a b'
            a += o.half % 9
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
