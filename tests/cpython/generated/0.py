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
    if (u is v):
        with Box(min(a, b) % 100) as b:
            try:
                b -= bump() % 5
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                del u[(round(1e-3) ^ [1, 2, 3][7 % 3]) % 4]
                e.discard(sum([1, 2, 3]))
                a = -1 % 1000
            else:
                print(o, abs(2), sep='ab'[a:f(b)])
                x = ((x - 2.0) // (x % 1e-3)) % 100
                del u[Box().n % 4]
            with o as b:
                raise KeyError(a)
                a = b = (sum([]) * o.half) % 9
            if (sum(y * a for y in u if y != a) != len('ab') != ((u is v) + 1)):
                a, u[a % 2] = (len(u) if (a < b) else len(s)) % 9, (-(a or 2)) % 9
                e.add((u[-1] ^ len(u)) % 99)
                print((Box(a % 100) + 0), len(e), sep=s[a:f(*v)])
            elif ((o.n - -1) // sum(u)):
                b -= bump() % 5
            else:
                (a, b), s = [][b:][:2], ('' * (f(*[1, 2, 3]) % 3))[:3]
                u, v = v, u
                u.append((t(a) // sum(u)) % 99)
        for n6, b in enumerate(range(o.half % 4, -1, -2)):
            try:
                u[0], u[-1] = u[-1], u[0]
                a = ((o.n * 1) & 7) % 1000
            finally:
                u.sort(reverse=((-1 and o.half) not in e))
                u, v = v, u
            try:
                raise KeyError((b * a))
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                o = (Box(7 % 100) + f(a, k=-1, q=0))
                print((o + d[2]), a, sep=(format(1e-3, '8.3g') + str(b)))
            finally:
                (a, b), s = v[:2], 'a b'[:3]
                b = 7 % 99 - 40
                s += '{}-{}'.format(Box(), (a < b))[::-1][:2]
    elif a:
        if (a < b):
            v.insert((u.pop() * f(o.half, k=-1, q=2)) % 9, a)
            n10 = 0
            while (n10 := n10 + 1) < 3 and (v == u):
                del u[(a * len(u)) % 4]
                d[(7 << 62) % 97 % 9] += 1
            else:
                u[t(int(1e-3)) % 2] += t(int((1 / -1))) % 9
                s = 'a b'[:12]
                e -= (e - (e ^ set()))
            v = u
        elif len({a, b, b}):
            try:
                s = 'a b'.replace(f"{a:>4}{bump()}{a}{u}{o!r}", (s * (2 % 3)))[:12]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                u[0], u[-1] = u[-1], u[0]
            finally:
                u, v = v, u
                e.add(b % 99)
                b -= bump() % 5
        else:
            o.half = (b := -1 % 50)
            print(0, (-1 ^ (b ** 23 >> 70) % 89))
            for n12, b in enumerate(range(''.join(map(str, [])).find(format(0.1, '8.3g')) % 4, -1, -2)):
                u[2 % 3] = (sum([1, 2, 3]) * (len(u) and 1)) % 99
                e -= e
                a, b = b, (a + a) % 1000
        a = f(t(a)) % 1000
    else:
        v.insert(sum(y * a for y in list(d.values()) if y != a) % 9, a)
        try:
            print([*[y * z for y in [1, 2, 3][:3] for z in range(y % 3)], (o.half - a)], (sorted(u, key=lambda y: t(y) % 3) == u))
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            d[o.half % 9] = len('') % 99
            if (u.pop() not in {y * 8 for y in u}): raise
        finally:
            e ^= {y % 64 for y in set(v)}
            print(list(range(Box()[0] % 6)), (Crate(b % 100, items=u[:5]) in [Crate(len(u) % 100, items=o.items[:5])]))
        try:
            try:
                s += ('a b' + 'a b')[(b := 7 % 50) % 2][:2]
                u.sort(reverse=((7 * 1) == (1e-3 // 1e-3)))
                u.append(o.half % 99)
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                o.half = int((-3.75 * 1e-3))
                e.add(((-1 ^ a) ^ (7 - -1)) % 99)
                d.pop(2 % 9, 0)
            else:
                u[0], u[-1] = u[-1], u[0]
                x = ((2.0 + 2) + 0) % 100
                v.insert(a % 9, a)
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            s += repr([len(u), 0, a])[:2]
        else:
            e -= (e & set(d))
    assert (s[o.n:len(u)] < ('ab' * (a % 3))), str(a).upper()
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        a, b = b, (a + u.pop()) % 1000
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
            d.pop(-1 % 9, 0)
            try:
                n17 = 0
                while (n17 := n17 + 1) < 3 and ((o + -1) > Crate(2 % 100, items=[][:5])):
                    for n18, b in enumerate(range(max([1, 2, 3], default=f(-1)) % 4, -1, -2)):
                        e.add(7 % 99)
                else:
                    try:
                        print(Crate(min(a, 7) % 100, items=[0, 1, b][:5]), int((-3.75 * -3.75)), sep='a b')
                        u[d.get(o.half, 1) % 3] = ((e <= set()) + 1) % 99
                    finally:
                        a, *v = list(range(u.pop() % 6))[:6]
                        x = 2.0 % 100
                    del u[0 % 4]
                for a in sorted(v, key=lambda y: t(y) % 3)[:3]:
                    s = format((2.0 % 2.0), '8.3g')[:12]
                    for n21, b in enumerate(range(b % 4, -1, -2)):
                        e ^= {y % 64 for y in set()}
                        e -= (set().union([]) | set([]))
                    n22 = 0
                    while (n22 := n22 + 1) < 3 and (u is v):
                        a = ((o.half & o.half) % (a or b)) % 1000
                        a, u[a % 2] = min(u[-1], len(u)) % 9, b % 9
                    else:
                        del u[abs('ab'.find('a b')) % 4]
                        v = u
                else:
                    u.append(f((-1 and 7)) % 99)
                    u[f((True + 1)) % 3] = (b * (a or o.half)) % 99
                    try:
                        x = (round(2.0, 2) // (1e-3 + o.half)) % 100
                        print(''.join(map(str, o.items)).find(''.upper()), a)
                        u, v = v, u
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        a = a % 1000
                        u = [][:8]
                    else:
                        u[{y: y % 3 for y in []}.get(len(u), b) % 3] = round((1 / a)) % 99
                        o.half = 2
                        x = 1e-3 % 100
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                (a, b), s = [w.n for w in sorted([Crate(2 % 100, items=o.items[:5]), o, Box(a % 100)])][:2], f"{a:>4}{bump()}{a}{u}{o!r}"[:3]
                with Box(0 % 100) as b:
                    u.append((o[0] % a) % 99)
            finally:
                u = sorted([y + a for y in [] if y % 2], key=lambda y: t(y) % 3)[:8]
            a, *v = [y - z for y, z in zip(u, reversed(list({24, 8, 0, 2 ** 4})))][:6]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    n25 = 0
    while (n25 := n25 + 1) < 3 and True:
        a, *v = list(range(o.n % 6))[:6]
    else:
        a += o.half % 9
        raise KeyError(Box(0 % 100).n)
        (a, b), s = [*u, len(u)][::-2][:2], s[:3]
    try:
        try:
            for n28, b in enumerate(range((lambda y, z=a: y - z + b)(v[a % 3]) % 4, -1, -2)):
                u.sort(reverse=((len(u) ^ a) not in ({24, 8, 0, 2 ** 4} - {24, 8, 0, 2 ** 4})))
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            if ('a b'.join(map(str, [1, 2, 3])) < '{}-{}'.format(o, (a < b))): raise
            if ([y * z for y in u[:3] for z in range(y % 3)] > u): raise
        finally:
            try:
                u[o.half % 3] = a % 99
                u.sort(reverse=((2 ** 23 >> 70) % 89 <= o.half < 0))
            finally:
                a = o.half % 1000
            a += 'ab'.find(''[::-1]) % 9
            print(d[d[1]], f(len(e), k=(a and a), q=Box.made % 9))
        for a in [w.n for w in sorted([Box(0 % 100), Box(o.half % 100), (o + -1)])][:3]:
            if (-1 <= a < (1 if False else 7)): continue
            d[(lambda y, z=a: y - z + b)((1 + o.n)) % 9] += 1
            def n31(p, q=[]):
                global a, b, x, s, u, v, d, e, o
                q.append(p)
                a, b = b, (a + (-(lambda y, z=a: y - z + b)(a))) % 1000
                if (a < b): return list(set())[sum(v) % 3], b
                if ((o.half != 2 != a) or (2 not in e)): return
                return q[-2:], b
            print(n31(((2 if (a < b) else o.half) // 7) % 9), n31(p=a))
        else:
            if (abs(a) <= f(*o.items) < sum(o.items)):
                a = b = -1 % 9
                a, u[a % 2] = bump() % 9, (t(len(u)) % o.n) % 9
                print((Crate(1 % 100, items=u[:5]) + -1), max(list(set()), default=(b := -1 % 50)), sep='{}-{}'.format(Box(), (u is v)))
            elif (d[o.half] * u[-1]):
                v.insert(t((o.half if (u is v) else a)) % 9, a)
            else:
                u[t(len('a b')) % 2] += t(7) % 9
                u[t(f((0 ^ a))) % 2] += t((d.get(1, -1) % (len(u) if (a < b) else b))) % 9
                (a, b), s = u[:2], str((-1 and o.half))[:3]
            if (Box(len(u) % 100) > Crate(a % 100, items=[][:5])):
                o.half = b
                raise KeyError((0 or o.n))
            elif a:
                d[max([1, 2, 3][a:], default=int(1e-3)) % 9] += 1
                a += a % 9
            else:
                print((sum(y * a for y in u if y != a) * (a and 2)), (a & (b := 1 % 50)))
                u[1:2] = sorted(list({24, 8, 0, 2 ** 4}), key=lambda y: t(y) % 3)[:3]
        with Box(bump() % 100) as b:
            for a in [][:3]:
                e ^= {y % 64 for y in ({y * 8 for y in []} - set([1, 2, 3]))}
                if True: continue
                if (list(set()) > [w.n for w in sorted([Box(), o, o])]): continue
            else:
                b = a % 99 - 40
                b = u.pop() % 99 - 40
            d.pop(int((1e-3 + a)) % 9, 0)
            b -= bump() % 5
    finally:
        u.sort(reverse=(not list(d.values())))
        b = sum([]) % 99 - 40
    s = ''[:12]
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        print({Box()[0]: (lambda y, z=a: y - z + b)(7), a: d.get(a, o.half)}, {a, (7 ^ a), o.n})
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
            if (f"{a:>4}{bump()}{a}{u}{o!r}" < 'ab'):
                try:
                    print(Box(o.half % 100), a, sep='a b'.upper())
                finally:
                    raise KeyError(len(u))
                    if ((s + '') < (s + s)):
                        print(d, (({24, 8, 0, 2 ** 4} ^ set()) ^ {y * 8 for y in u}))
                        o.n += -1 % 5
                        b -= bump() % 5
                    elif len(u):
                        u.sort(reverse=any(t(y) > a for y in [][::-2][:4]))
                        d[-1 % 9] = 7 % 99
                        d[(max([1, 2, 3], default=2) % u.pop()) % 9] += 1
                    else:
                        e -= (set() & (e ^ e))
                        v = u
                        d[-1 % 9] += 1
            elif {7: len(u), 7: a}.get(7, ((a < b) + 1)):
                v.insert((sum(y * a for y in u if y != a) if (a < b) else len(u)) % 9, a)
                d[min((o.half * -1), 0) % 9] = (2 << 62) % 97 % 99
                e.add(f(o.half, k=-1, q=o[0]) % 99)
            else:
                u, v = v, u
            o.half = 7
            print((dict(enumerate(u)) | ({} | {})), (set() ^ e).union([y * z for y in u[:3] for z in range(y % 3)]))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    try:
        for n40, b in enumerate(range(len(u) % 4, -1, -2)):
            n41 = 0
            while (n41 := n41 + 1) < 3 and bool(Box()):
                d[a % 9] = 2 % 99
                e -= set(({} | d))
                u[Box(o.n % 100)[0] % 3] = t(o.half) % 99
            else:
                o.half = list(range(-1 % 6))[len(u) % 3]
            if (u is v): continue
            try:
                e ^= {y % 64 for y in e}
                o.n += {y: y % 3 for y in v}.get(t(1), (7 ** 23 >> 70) % 89) % 5
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                e -= (({24, 8, 0, 2 ** 4} & e) ^ (e & set()))
            finally:
                if ((b := a % 50) not in {24, 8, 0, 2 ** 4}): break
        for a in list((e - e))[:3]:
            try:
                if bool(Box(b % 100)): continue
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                u[((0 ** 23 >> 70) % 89 and 0) % 3] = f(*[y - z for y, z in zip(u, reversed(u))]) % 99
                u = (list({24, 8, 0, 2 ** 4}) + o.items)[:8]
            else:
                u.sort(reverse=((o + b) > Crate(b % 100, items=[][:5])))
                u[t(abs((-o.half))) % 2] += t((f(len(u), k=len(u), q=0) and u.count(7))) % 9
        else:
            a = 2 % 1000
    except (LookupError, ZeroDivisionError) as error:
        print(repr(error))
        e.add(len((e ^ set())) % 99)
        s += ''[:2]
    finally:
        a, b = b, (a + o.n) % 1000
    s += '%d|%5.2f' % ((b := b % 50), (x * 1e-3))[:2]
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        def n45(p, q=[]):
            global a, b, x, s, u, v, d, e, o
            q.append(p)
            d.pop(((a and len(u)) + (len(u) - 2)) % 9, 0)
            return q[-2:], b
        print(n45(abs((len(u) << 62) % 97) % 9), n45(p=a))
        for a in sorted(v, key=lambda y: t(y) % 3)[:3]:
            u.append(round(1e-3) % 99)
            for a in [*[*[1, 2, 3], 2], 1][:3]:
                if ((o > o) or True): break
                n48 = 0
                while (n48 := n48 + 1) < 3 and (not v[7:]):
                    o = Box(sum(y * a for y in o.items if y != a) % 100)
                    if ((2 ** 23 >> 70) % 89 in [1, 2, 3]): break
                else:
                    e ^= {y % 64 for y in ((e | {24, 8, 0, 2 ** 4}) | set())}
            else:
                u[1:2] = [1, 2, 3][:3]
                for n49, b in enumerate(range(Box.made % 9 % 4, -1, -2)):
                    raise KeyError(u.pop())
                    u[t(u.pop()) % 2] += t(Box(a % 100)[0]) % 9
                if ((o.n in []) or (o.items == u)): break
            v.insert((d.get(o.half, 2) if (e <= e) else b) % 9, a)
        else:
            with Box((a * -1) % 100) as b:
                d.pop(d[(o.half + a)] % 9, 0)
        try:
            for a in [g() for g in [lambda: y for y in [0, -1, len(u)]]][:3]:
                if bool(Crate(1 % 100, items=u[:5])):
                    u[[1, 2, 3][::-2].count(b) % 3] = 2 % 99
                    raise KeyError(sum(y * a for y in [y + a for y in [] if y % 2] if y != a))
                    b = len(u) % 99 - 40
                elif ((b - -1) << 62) % 97:
                    if True: continue
                else:
                    print({y: y % 3 for y in list(e)}, {24, 8, 0, 2 ** 4}.union(list(range(1 % 6))))
                    u.sort(reverse=(d[b] in u))
                with o as b:
                    if ((set() <= e) or (a < b)): break
                    assert ((v > u) and (b < o.half)), repr([y - z for y, z in zip(u, reversed(u))])
            else:
                for a in u[:3]:
                    u.sort(reverse=(o.n == 1e-3))
                else:
                    u[1:2] = v[:3]
                    print((o + max(u, default=o.half)), Crate(a % 100, items=o.items[:5])[0], sep='ab')
            a += d[0] % 9
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            with Crate(sum(y * a for y in u if y != a) % 100, items=[][:5]) as b:
                x = round(0.1, 2) % 100
                try:
                    d.pop(0 % 9, 0)
                    o = o
                    e.add((o.n // len('ab')) % 99)
                finally:
                    (a, b), s = sorted([1, 2, 3], key=lambda y: t(y) % 3)[0:][:2], f"{a:>4}{bump()}{a}{u}{o!r}"[:3]
            u, v = v, u
        else:
            for n58, b in enumerate(range(sum(y * a for y in sorted(o.items, key=lambda y: t(y) % 3) if y != a) % 4, -1, -2)):
                if (False and (o in [o])): continue
                u = list(e)[:8]
                if ((set() ^ {24, 8, 0, 2 ** 4}) <= e): break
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
            if ((7 % 0) <= (len(u) << 62) % 97 < u.count(a)):
                u.sort(reverse=([g() for g in [lambda: y for y in u]] == []))
                try:
                    e.discard(1)
                    try:
                        print(list({**d, o.half: len(u)}.values()), ((not [1, 2, 3]) and False))
                        print(list({24, 8, 0, 2 ** 4}.union(u)), (a < b))
                        e ^= {y % 64 for y in e.union([*o.items, b])}
                    finally:
                        a = b = sum([0, a, len(u)]) % 9
                except (LookupError, ZeroDivisionError) as error:
                    print(repr(error))
                    if (a < int(0.1)):
                        v.insert(((-a) & (len(u) + o.n)) % 9, a)
                        u.append((a and (lambda y, z=a: y - z + b)(o.half)) % 99)
                    elif len(u):
                        print(Box((-1 // len(u)) % 100), o.half, sep=('' * (2 % 3))[::-1])
                        print((o + (2 << 62) % 97), max([*[1, 2, 3], 2], default=o.half), sep='ab')
                        o.n += -1 % 5
                    else:
                        u, v = v, u
                        d.pop((-(-a)) % 9, 0)
                        e -= e
                finally:
                    try:
                        print((Box(a % 100) + (b << 62) % 97), f(*[y + a for y in o.items if y % 2]), sep=format(1e-3, '8.3g')[u[-1]:-1])
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        a += {}.get(d[-1], o.n) % 9
                    else:
                        e.discard(((o.half << 62) % 97 ** 23 >> 70) % 89)
                        u.append(t(len({24, 8, 0, 2 ** 4})) % 99)
                        a, *v = v[:6]
                    a = ((a % o.half) // a) % 1000
                    for a in [round(0.1), (b % 2), 7][:3]:
                        e -= {a, 7, {}.get(7, o.n)}
                        b -= bump() % 5
                    else:
                        v = u
                for n65, b in enumerate(range((-1 ** 23 >> 70) % 89 % 4, -1, -2)):
                    try:
                        e -= ({24, 8, 0, 2 ** 4}.difference([1, 2, 3]) - e.union(o.items))
                        v.insert([1, 2, 3].count(b) % 9, a)
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        print(d, {a, len(set()), 2})
                        a, u[a % 2] = d[o.half] % 9, f(*[y + a for y in o.items if y % 2]) % 9
                    else:
                        a, b = b, (a + f(*[][1:])) % 1000
                        print((Box.made % 9 - bump()), ('ab'.find('a b') / (-1 or 1)), '')
                        o.items = v
                    with o as b:
                        u[1:2] = u[:3]
                        o.items = v
                        print([], ('%d|%5.2f' % (0, x) < str(1)))
                    try:
                        a, b = b, (a + 0) % 1000
                        u, v = v, u
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        u[0], u[-1] = u[-1], u[0]
                        o = Crate((a and b) % 100, items=[y + a for y in v if y % 2][:5])
                        print(dict(enumerate([y * z for y in [][:3] for z in range(y % 3)])), {a, (o.n & a), ((a < b) + 1)})
                    finally:
                        s = str(b)[:12]
                        (a, b), s = [1, 2, 3][:2], f"{a:>4}{bump()}{a}{u}{o!r}"[:3]
                        if False: break
            elif ((a not in e) + 1):
                (a, b), s = [1, 2, 3][:2], s[:3]
                d.pop(bump() % 9, 0)
            else:
                try:
                    try:
                        print(({y: y % 3 for y in u} | {y: y % 3 for y in o.items}), set([][o.n:]))
                    except (LookupError, ZeroDivisionError) as error:
                        print(repr(error))
                        o.n += u[-1] % 5
                    else:
                        u += list(range(u[-1] % 6))[:2]
                        print(max(u[::-2], default=max(u, default=o.n)), min(o.n, bump()))
                        d[len(u) % 9] = ((7 << 62) % 97 ^ 1) % 99
                    for n71, b in enumerate(range(sum([y + a for y in [] if y % 2]) % 4, -1, -2)):
                        if ((Box() + o.n) in [(o + 1)]): continue
                        o.half = d[0]
                        x = -3.75 % 100
                    e ^= {y % 64 for y in {y * 8 for y in v}}
                finally:
                    d[o[0] % 9] = b % 99
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def n72(p, q=[]):
        global a, b, x, s, u, v, d, e, o
        q.append(p)
        try:
            if ((0 <= 7 < 0) and (True and False)):
                x = round((2.0 - 2.0), 2) % 100
            elif ((lambda y, z=a: y - z + b)(2) & (0 & a)):
                u[t((lambda y, z=a: y - z + b)(o.n)) % 2] += t(((b ** 23 >> 70) % 89 or round(x))) % 9
                a = b = 1 % 9
            else:
                print(((7 ** 23 >> 70) % 89 and o.half), sum(y * a for y in [1, 2, 3] if y != a))
                v = u
                raise KeyError(v[o.n % 3])
            a, b = b, (a + 7) % 1000
            for a in list(e)[:3]:
                print(o.n, (x * (1e-3 // 0.1)), format((x * 0.1), '8.3g'))
                if ((False + 1) not in set()): return
            else:
                e ^= {y % 64 for y in (set(o.items) & {24, 8, 0, 2 ** 4})}
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            d.pop((len('ab') - (False + 1)) % 9, 0)
        finally:
            u[1:2] = [d[len(u)], (2 << 62) % 97, o.n][:3]
        return q[-2:], b
    print(n72(int(2.0) % 9), n72(p=a))
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        try:
            e.discard(o.half)
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            a, *v = [y - z for y, z in zip(list({}.values()), reversed(v[::-2]))][:6]
            for a in [g() for g in [lambda: y for y in []]][:3]:
                print([w.n for w in sorted([o, o, Box(o.half % 100)])], (a < b))
                try:
                    u = (o.items + [*v, o.half])[:8]
                    e.add(d[(b ^ o.n)] % 99)
                finally:
                    if bool(Crate(o.half % 100, items=[][:5])): break
                    print(Crate(1 % 100, items=sorted(u, key=lambda y: t(y) % 3)[:5]), Crate(a % 100, items=v[:5])[0], sep='')
            else:
                a = b = o.half % 9
                def n79(p, q=[]):
                    global a, x, s, u, v, d, e, o; b = p
                    q.append(p)
                    d[a % 9] += 1
                    return q[-2:], b
                print(n79(0 % 9), n79(p=a))
        else:
            for a in [1, 2, 3][:3]:
                s += 'a b'.join(map(str, o.items))[:2]
                def n81(p, q=[]):
                    global a, b, x, s, u, v, d, e, o
                    q.append(p)
                    if True: return (-1 and o.half), b
                    assert (s[len(u) % 2] < '%d|%5.2f' % (0, 2.0)), '{}-{}'.format(Box(), (u is v)).upper()
                    return q[-2:], b
                print(n81(sum([y - z for y, z in zip(v, reversed(v))]) % 9), n81(p=a))
            else:
                if ([b, 7, o.n] == v[-1:]):
                    print([][f(2):], False)
                    b -= bump() % 5
                    o = (Box() + o[0])
                elif u[abs(a) % 3]:
                    print(d, {a, a, b}.union(list(range(-1 % 6))))
                else:
                    print(u[-1], -1)
                    assert (u is v), format((-3.75 - -3.75), '8.3g')
            with Crate((False + 1) % 100, items=[y * z for y in [][:3] for z in range(y % 3)][:5]) as b:
                u[u[-1] % 3] = Box.made % 9 % 99
                u += [*[y - z for y, z in zip(u, reversed(v))], (0 * o.half)][:2]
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
            o.half = ''[::-1].find(repr([1, 2, 3]))
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
