class A:
    def __init__(self):
        self.x = 1
    def f(self):
        return x
A().f()
