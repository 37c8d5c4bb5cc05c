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
        print(a, (0.1 - -3.75), format(0.1, '8.3g').replace('ab', 'a b'.replace(s, s)))
        print(a, ((-1 and -1) / len({24, 8, 0, 2 ** 4})), s[a:7][::-1])
        e.add(int(round(-3.75, 2)) % 99)
    finally:
        print(u[-1], ((2.0 + len(u)) % (2.0 * 1e-3)), '%d|%5.2f' % (o.half, 1e-3))
        s += 'a b'[:2]
        b -= bump() % 5
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        try:
            if (((a < b) + 1) <= max([1, 2, 3], default=0) < int(x)):
                o.items = v
            elif 0:
                u[0], u[-1] = u[-1], u[0]
                a, b = b, (a + abs((-1 << 62) % 97)) % 1000
            else:
                o.half = u.pop()
                def n4(p, q=[]):
                    global a, b, x, s, u, v, d, e, o
                    q.append(p)
                    u[t(''.replace('', s).find('%d|%5.2f' % (2, x))) % 2] += t(((o.half <= o.half < 2) + 1)) % 9
                    u.sort(reverse=(not [len(u), a, o.half]))
                    return q[-2:], b
                print(n4(2 % 9), n4(p=a))
            e ^= {y % 64 for y in set()}
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            u[1:2] = [w.n for w in sorted([Crate(-1 % 100, items=u[:5]), Box(len(u) % 100), Box(1 % 100)])][:3]
        else:
            a, u[a % 2] = a % 9, (2 ^ u[-1]) % 9
            u, v = v, u
            print(len(u), u[-1])
        def n5(p, q=[]):
            global a, b, x, s, u, v, d, e, o
            q.append(p)
            try:
                for n7, b in enumerate(range(sum(y * a for y in sorted([], key=lambda y: t(y) % 3) if y != a) % 4, -1, -2)):
                    a, *v = [y * z for y in [][:3] for z in range(y % 3)][:6]
                    a = Box.made % 9 % 1000
                u[7 % 3] = sum(y * a for y in list(set()) if y != a) % 99
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                for a in [o.n, s.find(s), (-a)][:3]:
                    b = d[len(u)] % 99 - 40
                    if (u is v): return
                    a += (b := b % 50) % 9
                else:
                    a, u[a % 2] = ((7 + o.half) << 62) % 97 % 9, d.get(len(u), s.find('a b')) % 9
            else:
                a += (b * (b * o.n)) % 9
                u[1:2] = [][:3]
            return q[-2:], b
        print(n5(((not v) + 1) % 9), n5(p=a))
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
            u = [g() for g in [lambda: y for y in [y - z for y, z in zip(u, reversed([1, 2, 3]))]]][:8]
            v.insert(Box(len(u) % 100).n % 9, a)
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    print(((o + 7) + 0), ((u is v) + 1), sep='ab')
    try:
        for a in ([g() for g in [lambda: y for y in o.items]] + list({24, 8, 0, 2 ** 4}))[:3]:
            if ((7 + a) in []): continue
            if (o in [Box(a % 100)]): break
            try:
                if True: break
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                if (str(a) < 'a b'.join(map(str, u))): continue
                d[Box(-1 % 100)[0] % 9] += 1
                d.pop(t(len({24, 8, 0, 2 ** 4})) % 9, 0)
            else:
                v = u
        else:
            e -= e.difference(v).union(v)
        o.n += u[-1] % 5
        try:
            n13 = 0
            while (n13 := n13 + 1) < 3 and (not [y * z for y in v[:3] for z in range(y % 3)]):
                u[t((f(*o.items) ** 23 >> 70) % 89) % 2] += t(f(o[0], k=(-1 % a), q=u[-1])) % 9
            else:
                print((sum(v) % sum(v)), o.half)
            for n14, b in enumerate(range(round(x) % 4, -1, -2)):
                s += ''[:2]
                if (u > [y * z for y in [][:3] for z in range(y % 3)]): continue
                if (max(u, default=o.half) != f(o.n) != (o.n ^ 2)): continue
            with Box() as b:
                print(sum(u), (o + o.n).n)
                u.sort(reverse=(a < b))
                raise KeyError((o.half ** 23 >> 70) % 89)
        except (LookupError, ZeroDivisionError) as error:
            print(repr(error))
            if any(t(y) > a for y in list(range(a % 6))[:4]): raise
            u += ([y - z for y, z in zip([1, 2, 3], reversed([1, 2, 3]))] + [y * z for y in u[:3] for z in range(y % 3)])[:2]
        finally:
            d[a % 9] = o.n % 99
    finally:
        o.n += abs(f(o.n)) % 5
        try:
            for n17, b in enumerate(range(b % 4, -1, -2)):
                if False: break
                d[((-1 ** 23 >> 70) % 89 << 62) % 97 % 9] += 1
                o.items = v
            n18 = 0
            while (n18 := n18 + 1) < 3 and (Box(7 % 100) > Crate(2 % 100, items=[1, 2, 3][:5])):
                o = ((o + a) + (b + o.half))
                u += [*[1, 2, 3], o.n][:2]
                e.discard(1)
            else:
                v = u
                u = ([a, 2, len(u)] + u)[:8]
                o = Crate((a if True else len(u)) % 100, items=[b, 2, 0][:5])
        finally:
            n19 = 0
            while (n19 := n19 + 1) < 3 and (d[b] in [g() for g in [lambda: y for y in v]]):
                b -= bump() % 5
                e.add(7 % 99)
            else:
                b = dict(enumerate(u)).get((2 or 7), u.pop()) % 99 - 40
                d[a % 9] += 1
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        v.insert(7 % 9, a)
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
            u.append(len(u) % 99)
            u, v = v, u
            for a in [*[a, -1, 7], (a * 0)][:3]:
                if False: continue
                a = b = len(u) % 9
            else:
                s += repr([])[int(-3.75) % 2][:2]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    try:
        for a in [][:3]:
            b = (a - (b := o.half % 50)) % 99 - 40
        else:
            with Crate((-1 * 1) % 100, items=list(range(-1 % 6))[:5]) as b:
                a, *v = [][:6]
            d[Crate(a % 100, items=o.items[:5]).n % 9] = (o[0] and (-1 or 7)) % 99
            e -= {y * 8 for y in [y - z for y, z in zip([1, 2, 3], reversed(o.items))]}
        if True:
            s = '%d|%5.2f' % ((len(u) // a), round(2.0, 2))[:12]
            for a in u[:3]:
                s += '{}-{}'.format(Box(a % 100), (len(u) not in e))[:2]
                if (bool(o) or ([1, 2, 3] > v)): continue
            else:
                u += [(-len(u)), b, 1][:2]
                x = -3.75 % 100
        elif o.half:
            o = ((Box() + 7) + min(len(u), 7))
            for a in [*o.items, 2][:3]:
                b -= bump() % 5
            else:
                v.insert((v[2 % 3] % (2 // 0)) % 9, a)
                e.add(sum(v) % 99)
                u.append(Box.made % 9 % 99)
            o.items = v
        else:
            a = b = d[d[7]] % 9
            try:
                u += [min(o.n, o.n), 7, 0][:2]
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                o = Crate((b := 1 % 50) % 100, items=[][:5])
                (a, b), s = [*v, min(-1, o.half)][:2], 'a b'.join(map(str, [1, 2, 3]))[::-1][:3]
            else:
                u[min(7, (1 if False else o.n)) % 3] = a % 99
                print((o + 7), ((7 * a) or 1), sep='%d|%5.2f' % (o.n, x).upper())
                e.discard(len('a b'.join(map(str, o.items))))
        a, b = b, (a + a) % 1000
    finally:
        n28 = 0
        while (n28 := n28 + 1) < 3 and any(t(y) > a for y in [w.n for w in sorted([o, Box(), o])][:4]):
            if True: break
            def n29(p, q=[]):
                global a, x, s, u, v, d, e, o; b = p
                q.append(p)
                print([y + a for y in u[a:] if y % 2], False)
                assert (a < b), repr([*u, o.n])
                u[1:2] = u[:3]
                return q[-2:], b
            print(n29(u[-1] % 9), n29(p=a))
        else:
            if (a != 1 != o.half):
                v.insert(7 % 9, a)
            elif f(2):
                print((d | d).get(round(1e-3), min(a, a)), d[(7 & 0)])
            else:
                x = (round(x, 2) + (1 + b)) % 100
            e -= (set(v) & e)
        u += [*list(range(a % 6)), a][:2]
        print(o, ((o.n // a) << 62) % 97, sep=(('a b' * (a % 3)) * (max(u, default=a) % 3)))
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        u = list(d.values())[:8]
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
            with o as b:
                for a in [y + a for y in [g() for g in [lambda: y for y in u]] if y % 2][:3]:
                    with Crate(o.n % 100, items=[1, 2, 3][::-2][:5]) as b:
                        u += [w.n for w in sorted([Box(2 % 100), o, Box()])][:2]
                        d.pop(bump() % 9, 0)
                    if True: break
                    def n34(p, q=[]):
                        global a, x, s, u, v, d, e, o; b = p
                        q.append(p)
                        x = ((1e-3 * 1e-3) // -3.75) % 100
                        v.insert(((Box() > o) + 1) % 9, a)
                        (a, b), s = u[:2], str(abs(o.half))[:3]
                        return q[-2:], b
                    print(n34(-1 % 9), n34(p=a))
                else:
                    e -= {y * 8 for y in list({24, 8, 0, 2 ** 4})}
                    for a in list((e & e))[:3]:
                        b -= bump() % 5
                        u.append(7 % 99)
                    else:
                        e.add(((a or 1) and (-1 or 7)) % 99)
                print(((2 ** 23 >> 70) % 89 ^ 2), a)
                x = -3.75 % 100
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    b = round((2.0 % 0.1)) % 99 - 40
    print(-1, 0.1, repr((v + [1, 2, 3])))
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
try:
    def part(a, b, x, s, u, v, d, e, o):
        u.sort(reverse=(bump() in {y: y % 3 for y in []}))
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
                print((Box(7 % 100) + round(x)), round((x - 2.0)), sep='%d|%5.2f' % (2, -3.75))
                def n37(p, q=[]):
                    global a, b, x, s, u, v, d, e, o
                    q.append(p)
                    for a in [][:3]:
                        u.sort(reverse=bool(Box()))
                        print(o.n, (round(1e-3, 2) // (1e-3 % 0.1)), f"{a:>4}{bump()}{a}{u}{o!r}")
                        (a, b), s = [*v[::-2], f(b, k=o.n, q=-1)][:2], s.upper()[:3]
                    else:
                        d[(2 // bump()) % 9] = 2 % 99
                        del u[[][a % 3] % 4]
                    return q[-2:], b
                print(n37(0 % 9), n37(p=a))
            except (LookupError, ZeroDivisionError) as error:
                print(repr(error))
                n39 = 0
                while (n39 := n39 + 1) < 3 and (u is v):
                    with Box(f(7, k=a, q=len(u)) % 100) as b:
                        d.pop(u[-1] % 9, 0)
                    try:
                        e -= {a, abs(a), (2 ^ o.n)}
                        if (7 != (len(u) * 2) != (b := len(u) % 50)): continue
                    finally:
                        assert ([y * z for y in o.items[:3] for z in range(y % 3)] == [-1, o.half, o.n]), 'ab'.upper().upper()
                    for a in [g() for g in [lambda: y for y in []]][-1:][:3]:
                        d.pop((a or (b := a % 50)) % 9, 0)
                        u, v = v, u
                    else:
                        if (d.get(b, 7) != 2 != 1): break
                else:
                    s += ('' * (bump() % 3))[:2]
            else:
                n43 = 0
                while (n43 := n43 + 1) < 3 and (a < b):
                    for n44, b in enumerate(range(u[-1] % 4, -1, -2)):
                        s += s[max([1, 2, 3], default=a) % 2][:2]
                        e.discard(list(d.values()).count(''.find('')))
                    for n45, b in enumerate(range(a % 4, -1, -2)):
                        u.append((o.items[o.half % 3] << 62) % 97 % 99)
                        a, b = b, (a + len((e - e))) % 1000
                else:
                    b -= bump() % 5
                a, *v = [1, 2, 3][:6]
        inner()
        print(a, b, x, s, u, v, d, e, o)
    part(a, b, x, s, u, v, d, e, o)
except Exception as error:
    print(repr(error))
print(a, b, x, s, u, v, d, e, o)
del u[9:], v[9:], o.items[9:]
