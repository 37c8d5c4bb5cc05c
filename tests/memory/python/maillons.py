class Maillon:
    def __init__(self, suite):
        self.suite = suite


T = None
i = 0
while True:
    T = Maillon(T)
