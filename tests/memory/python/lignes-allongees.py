T = []
i = 0
while True:
    ligne = []
    for i in range(65):
        ligne.append(i * i)
    T.append(ligne)
