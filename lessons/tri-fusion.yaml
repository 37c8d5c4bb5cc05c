titre: Le tri fusion
resume: Diviser pour régner, en triant chaque moitié avant de les fusionner.
theme: Premiers algorithmes
niveau: Terminale
duree: 55 min
objectif: Fusionner deux tableaux triés, suivre un tri récursif et expliquer son coût en n log n.
graine: 1
cellules:
  - question: |
      Deux paquets de copies sont **déjà triés** par note, la plus basse sur le
      dessus. Tu veux en faire un seul paquet trié. Où est la plus basse de toutes
      les notes ?
    choix:
      - sur le dessus du plus gros paquet
      - sur le dessus de l'un des deux paquets
      - n'importe où, il faut tout regarder
    reponse: sur le dessus de l'un des deux paquets
    explication: |
      Une seule comparaison suffit pour la trouver. On la retire, et on
      recommence : c'est la **fusion**.

  - titre: Fusionner
    algo: |
      fonction fusion(A, B)
        globales comparaisons
        R ← []
        i ← 1
        j ← 1
        tant que i ≤ longueur(A) et j ≤ longueur(B)
          comparaisons ← comparaisons + 1
          si A[i] ≤ B[j] alors
            ajouter(R, A[i])
            i ← i + 1
          sinon
            ajouter(R, B[j])
            j ← j + 1
          fin si
        fin tant que
        pour k de i à longueur(A)
          ajouter(R, A[k])
        fin pour
        pour k de j à longueur(B)
          ajouter(R, B[k])
        fin pour
        renvoyer R
      fin fonction

      comparaisons ← 0
      écrire fusion([2, 5, 6], [1, 3, 8, 9])
    vues:
      - tableau: A
        reperes: [i]
      - tableau: B
        reperes: [j]
      - tableau: R
    variables: [i, j, comparaisons]
    arrets:
      - si A[i] ≤ B[j]
      - pour k de i
    notes:
      - ligne: pour k de i
        texte: L'un des deux tableaux est épuisé. Le reste de l'autre est recopié sans comparer.
    questions:
      - avant: si A[i] ≤ B[j]
        passage: 3
        demande: Quelle valeur va rejoindre R ?
        reponse: R[3]
        jusqua: tant que i ≤
        explication: La plus petite des deux valeurs que montrent i et j.
      - avant: si A[i] ≤ B[j]
        passage: 4
        demande: Que vaudra comparaisons à la fin de la fusion ?
        reponse: comparaisons
        jusqua: fin
        explication: Chaque comparaison place une valeur. Le 8 et le 9 n'en coûteront aucune.
    attendu:
      comparaisons: 5
      sortie: "[1, 2, 3, 5, 6, 8, 9]"

  - titre: Diviser pour régner
    texte: |
      Nous savons fusionner deux moitiés triées. Mais qui va trier les moitiés ?
      Le même algorithme ! Il est **récursif** :

      1. **diviser** : couper le tableau en deux ;
      2. **régner** : trier chaque moitié, par un appel récursif ;
      3. **combiner** : fusionner les deux résultats.

      Dans l'algorithme qui suit, `trier(g, d)` renvoie les cases `g` à `d` de `T`,
      triées. Regarde l'arbre des appels pousser : [[continuer]] s'arrête avant
      chaque fusion, et `sauter` passe un appel sans y entrer.

  - titre: Trier
    algo: |
      fonction trier(g, d)
        si g = d alors
          renvoyer [T[g]]
        fin si
        m ← (g + d) div 2
        A ← trier(g, m)
        B ← trier(m + 1, d)
        renvoyer fusion(A, B)
      fin fonction

      T ← [5, 2, 8, 1, 9, 3]
      comparaisons ← 0
      R ← trier(1, longueur(T))
      écrire R, " en ", comparaisons, " comparaisons"
    vues:
      - appels: trier
    variables: [T, A, B, comparaisons]
    arrets:
      - renvoyer fusion(A, B)
    notes:
      - ligne: renvoyer [T[g]]
        texte: Une case seule est déjà triée. C'est le cas de base, qui arrête la récursion.
    questions:
      - avant: m ← (g + d) div 2
        demande: Quelles sont les deux valeurs de T qui seront fusionnées en premier ?
        reponse: A + B
        ordre: libre
        jusqua: renvoyer fusion(A, B)
        explication: On descend d'abord à gauche, jusqu'à des morceaux d'une seule case.
      - avant: B ← trier(m + 1, d)
        si: g = 1 et d = 6
        demande: La moitié gauche est triée. Que va recevoir B ?
        explication: La moitié droite, triée. Inutile de dérouler l'appel pour le savoir.
    attendu:
      R: [1, 2, 3, 5, 8, 9]
      comparaisons: 11

  - question: |
      On trie **1024** valeurs. Combien de fois de suite faut-il couper en deux
      pour arriver à des morceaux d'une seule case ?
    reponse: 10
    explication: |
      1024 = 2¹⁰. À chacun de ces 10 étages, les fusions font moins de 1024
      comparaisons en tout. Le tri en fait donc moins de 10 × 1024.

  - titre: Contre le tri par sélection
    algo: |
      T ← []
      pour i de 1 à 1000
        ajouter(T, (37 * i) mod 1009)
      fin pour
      pour chaque n dans [10, 100, 1000]
        comparaisons ← 0
        R ← trier(1, n)
        Couts ← [comparaisons, n * (n - 1) / 2]
        mécrire n, " valeurs : fusion ", Couts[1]
        écrire ", sélection ", Couts[2]
      fin pour
    vues:
      - histogramme: Couts
        noms: [fusion, sélection]
    variables: [n, comparaisons]
    arrets:
      - mécrire n
    notes:
      - ligne: T ← []
        texte: On compte les comparaisons pour 10, 100 puis 1000 valeurs. [[continuer]] passe au tableau suivant.
    attendu:
      sortie: |
        10 valeurs : fusion 19, sélection 45
        100 valeurs : fusion 482, sélection 4950
        1000 valeurs : fusion 8007, sélection 499500

  - question: |
      Pour **un million** de valeurs, le tri par sélection fait 500 milliards de
      comparaisons. Et le tri fusion, à peu près ?
    choix: [20, 1 million, 20 millions, 250 milliards]
    reponse: 20 millions
    explication: Il y a 20 étages, et chacun coûte au plus un million de comparaisons.

  - titre: Les valeurs communes
    exercice: |
      `A` et `B` sont triés, et aucun ne contient deux fois la même valeur. Écris
      `communs(A, B)` : le tableau trié des valeurs qui sont **dans les deux**.

      Fais comme la fusion, en un seul parcours : le dernier essai porte sur de
      grands tableaux.
    depart: |
      fonction communs(A, B)
        R ← []
        i ← 1
        j ← 1
        // À compléter
        renvoyer R
      fin fonction
    solution: |
      fonction communs(A, B)
        R ← []
        i ← 1
        j ← 1
        tant que i ≤ longueur(A) et j ≤ longueur(B)
          si A[i] < B[j] alors
            i ← i + 1
          sinon si A[i] > B[j] alors
            j ← j + 1
          sinon
            ajouter(R, A[i])
            i ← i + 1
            j ← j + 1
          fin si
        fin tant que
        renvoyer R
      fin fonction
    essais:
      - communs([1, 3, 5, 8], [3, 4, 8, 9])
      - communs([1, 2], [5, 6])
      - communs([4, 7], [4, 7])
      - communs([], [2])
      - preparer: |
          A ← [] ; B ← []
          pour k de 1 à 5000
            ajouter(A, 2 * k) ; ajouter(B, 3 * k)
          fin pour
        essai: communs(A, B)
    hasard:
      fois: 100
      preparer: |
        A ← [] ; B ← []
        pour k de 1 à 10
          si alea(0, 1) = 1 alors ajouter(A, k)
          si alea(0, 1) = 1 alors ajouter(B, k)
        fin pour
      essai: communs(A, B)
    cout_max: 10
    interdit: [dans]
    vues:
      - tableau: A
        reperes: [i]
      - tableau: B
        reperes: [j]
    arguments: modifiables
    aides:
      - Reprendre la boucle de la fusion, qui compare `A[i]` et `B[j]`.
      - Si `A[i] < B[j]`, la valeur `A[i]` peut-elle encore se trouver dans B ?
      - Avancer du côté de la plus petite valeur. En cas d'égalité, la garder et avancer des deux côtés.

  - titre: Diviser pour calculer
    exercice: |
      `puissance(a, n)` renvoie les trois derniers chiffres de aⁿ, c'est-à-dire
      `a ^ n mod 1000`. Avec un appel par multiplication, elle ne peut pas traiter
      n = un milliard.

      Rends-la rapide, en **coupant n en deux** : a¹⁰ = a⁵ × a⁵.
    depart: |
      fonction puissance(a, n)
        si n = 0 alors
          renvoyer 1
        fin si
        renvoyer (a * puissance(a, n - 1)) mod 1000
      fin fonction
    solution: |
      fonction puissance(a, n)
        si n = 0 alors
          renvoyer 1
        fin si
        p ← puissance(a, n div 2)
        si n mod 2 = 0 alors
          renvoyer (p * p) mod 1000
        fin si
        renvoyer (a * p * p) mod 1000
      fin fonction
    essais:
      - puissance(2, 10)
      - puissance(3, 7)
      - puissance(7, 0)
      - puissance(1234, 1)
      - puissance(7, 1000000007)
    hasard:
      fois: 100
      preparer: a ← alea(2, 99) ; n ← alea(0, 60)
      essai: puissance(a, n)
    vues:
      - appels: puissance
    aides:
      - Calculer `p ← puissance(a, n div 2)`, une seule fois.
      - Si n est pair, le résultat est `(p * p) mod 1000`.
      - Si n est impair, il manque un facteur a.

  - titre: À retenir
    texte: |
      - **Diviser pour régner** : couper le problème, résoudre les morceaux, puis
        combiner leurs résultats.
      - Fusionner deux tableaux triés demande un seul parcours.
      - Le tri fusion a environ log₂(n) étages, qui coûtent chacun au plus n
        comparaisons. Son coût est en **n log n**, même dans le pire des cas.
      - En échange, il lui faut de la mémoire pour les tableaux qu'il construit.
