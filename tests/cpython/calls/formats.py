from table import INF, table

VALUES = [0, -1234567, 255, 10**20, True, 0.0, -0.0, -0.004, 2.5, 1234567.891, 1e16, 1.5e-7, 0.0001, 99.9996, INF, INF - INF, "", "été", None, [1]]
SPECS = """5 <6 >6 ^6 =+7 *^7 é<5 07 <07 +07 x=7 , _ 012, 08, 09_x #x #X #o #012_b b d n s .0 .1 .3 8.2 # e .0e #.0e .2E f .0f #.0f
+010.2f ,.2f 015,.1f z.2f F g .0g .3g #g #.3G .17g .30f % .1% ,_ ,s ,x .f 5.2d dd q""".split() + ["", " ", " d"]
table("format", lambda spec, value: format(value, spec), SPECS, VALUES)
table("c", format, [65, 0x1F600, -1, "a"], ["c", "5c", "+c", "#c", "03c"])
STYLES = """%s %r %a %5s %-5s| %.2s %05s %d %i %5d %-5d| %05d %+d %.3d %08.3d %x %#X %#o %#08x %f %.2f %08.2f %+.0f %#.0f %e %.1E %g %#g
%G %ld %% %s%% %z % %( %(a)s %s%s""".split() + ["% d", "plain"]
table("%", lambda style, value: style % value, STYLES, VALUES + [(), (1,), (1, 2), {"a": 1}])
table("%", lambda style, value: style % value, ["%c", "%3c", "%*d", "%-*.*f", "%(a)s %(b)03d"],
      [65, "é", "ab", -1, (4, 2), (-4, 2), ("a", 1), (8, 2, 1.5), {"a": [1], "b": 2}])
TEMPLATES = """{} {}{} {}{}{}{} {1}{0} {0}{} {}{0} {9} {x} {y} {x!r} {x!a} {x!s:>6} {x!z} {x!} {x!rr} {{}} {{{}}} { } {0 a}b {:{}} {0:{w}.{w}f}
{0:{1:{w}}} {2[0]} {2[5]} {d[k]} {d[k]x} {0.real} {0.} {2[} {:5 {:>{w}} {a{b} {!r:^7}""".split()
table("str.format", lambda text: text.format(3, 4, [7], x="é", w=2, d={"k": 1}), TEMPLATES)
table("f-string", lambda x, width: f"{x}|{x!r:>{width}}|{x=}|{x = !s:.2}", [1.25, "é", None], [1, 7])
