titre: La programmation dynamique
resume: Rendre la monnaie au mieux, sans jamais refaire deux fois le même calcul.
theme: En Python
niveau: Terminale
duree: 55 min
objectif: Repérer les calculs répétés d'une fonction récursive, puis les éviter avec un dictionnaire ou un tableau.
langage: python
graine: 1
cellules:
  - titre: Un drôle de pays
    question: |
      Dans ce pays, les pièces valent **1, 3 et 4**. Pour rendre 6, un caissier pressé
      donne toujours la plus grosse pièce possible : 4, puis 1, puis 1.

      Combien de pièces faut-il, au minimum ?
    reponse: 2
    explication: 3 + 3. La méthode **gloutonne** du caissier ne trouve donc pas toujours le minimum.

  - titre: Tout essayer
    texte: |
      Pour rendre une somme `s`, il faut bien commencer par une pièce. Laquelle ? Essayons
      les trois :

      - donner 1, puis rendre `s - 1` au mieux ;
      - donner 3, puis rendre `s - 3` au mieux ;
      - donner 4, puis rendre `s - 4` au mieux.

      On garde la meilleure des trois. « Rendre au mieux » est le même problème, en plus
      petit : la fonction sera **récursive**. Regarde pousser l'arbre de ses appels.

  - titre: La version récursive
    algo: |
      def rendre(s):
          global appels
          appels += 1
          if s == 0:
              return 0
          mini = s
          for p in pieces:
              if p <= s:
                  nb = 1 + rendre(s - p)
                  mini = min(mini, nb)
          return mini

      pieces = [4, 3, 1]
      appels = 0
      print(rendre(6), "pièces, en", appels, "appels")
    vues:
      - appels: rendre
    variables: [s, p, mini, appels]
    arrets:
      - return mini
    notes:
      - ligne: mini = s
        texte: Au pire, on rend {s} en pièces de 1. Cherchons mieux.
      - ligne: return mini
        texte: Pour rendre {s}, le minimum est {mini}.
    questions:
      - avant: mini = s
        si: s == 5
        demande: Que va renvoyer rendre(5) ?
        reponse: min(1 + rendre(s - p) for p in pieces)
        explication: 4 + 1. Pour le savoir, le programme va pourtant recalculer rendre(2) et rendre(1), qu'il a déjà vus.
    attendu:
      sortie: 2 pièces, en 24 appels

  - titre: Et pour rendre 30 ?
    question: Il a fallu 24 appels pour rendre 6. À ton avis, combien en faut-il pour rendre **30** ?
    choix:
      - environ 120
      - environ 3000
      - plus de 2 millions
    reponse: plus de 2 millions
    explication: |
      Il en faut 2 550 408, alors qu'il n'y a que 31 sommes différentes, de 0 à 30. Le
      remède : **noter** chaque résultat, pour ne jamais le recalculer.

  - titre: Se souvenir
    algo: |
      def rendre(s):
          global appels
          appels += 1
          if s not in memo:
              mini = s
              for p in pieces:
                  if p <= s:
                      nb = 1 + rendre(s - p)
                      mini = min(mini, nb)
              memo[s] = mini
          return memo[s]

      for somme in [6, 30]:
          memo = {0: 0}
          appels = 0
          print(rendre(somme), "pièces, en", appels, "appels")
    vues:
      - dictionnaire: memo
        courant: s
    variables: [s, p, mini, appels]
    arrets:
      - memo[s] = mini
    notes:
      - ligne: memo[s] = mini
        texte: Le résultat pour {s} est noté. Il ne sera plus jamais calculé.
      - ligne: "memo = {0: 0}"
        texte: Au départ, on sait seulement qu'il faut 0 pièce pour rendre 0.
    questions:
      - avant: appels = 0
        demande: On va rendre 6. Combien de clés memo aura-t-il à la fin de ce calcul ?
        reponse: len(memo)
        jusqua: for somme in
        explication: Une par somme, de 0 à 6. Cette technique s'appelle la **mémoïsation**.
    attendu:
      sortie: |
        2 pièces, en 14 appels
        8 pièces, en 86 appels

  - titre: Du plus petit au plus grand
    algo: |
      # Sans récursivité : nb[s] pièces pour rendre s.
      nb = [0] + [None] * 10
      for s in range(1, 11):
          choix = [1 + nb[s - p] for p in pieces if p <= s]
          nb[s] = min(choix)
      print(nb)
    vues:
      - tableau: nb
        reperes: [s]
    variables: [pieces, s, choix]
    arrets:
      - choix = [1 + nb
    notes:
      - ligne: choix = [1 + nb
        texte: Une pièce, plus le meilleur rendu du reste. Il est déjà dans le tableau.
    questions:
      - avant: choix = [1 + nb
        si: s in (7, 10)
        passage: tous
        demande: Regarde les cases {s - 4}, {s - 3} et {s - 1}. Que va valoir nb[{s}] ?
        reponse: nb[s]
        jusqua: for s in range
        explication: La plus petite de ces trois cases, plus 1.
    attendu:
      sortie: "[0, 1, 2, 1, 1, 2, 2, 2, 2, 3, 3]"

  - cache: oui
    code: |
      from random import randint

  - titre: Monter un escalier
    exercice: |
      On monte un escalier par pas de **1 ou 2 marches**. `facons(n)` compte les façons
      d'en monter `n` : pour 3 marches, il y a 1 + 1 + 1, 1 + 2 et 2 + 1.

      Cette version est juste, mais elle ne finira jamais pour 80 marches. Rends-la rapide,
      avec un dictionnaire ou un tableau.
    depart: |
      def facons(n):
          if n <= 1:
              return 1
          return facons(n - 1) + facons(n - 2)
    solution: |
      def facons(n):
          t = [1, 1]
          for i in range(2, n + 1):
              t.append(t[i - 1] + t[i - 2])
          return t[n]
    essais:
      - facons(0)
      - facons(1)
      - facons(3)
      - facons(6)
      - facons(20)
      - facons(80)
    cout_max: 20
    vues:
      - appels: facons
    aides:
      - Suivre l'essai pas à pas. Quels appels reviennent plusieurs fois ?
      - Remplir une liste `t`, où `t[i]` est la réponse pour `i` marches. Elle commence par `[1, 1]`.
      - Chaque nouvelle case est la somme des deux précédentes.

  - titre: Quand c'est impossible
    exercice: |
      Écris `optimal(pieces, somme)` : le plus petit nombre de pièces qui fait `somme`,
      ou **`None` si c'est impossible**, comme 3 avec des pièces de 5 et de 2.
    depart: |
      def optimal(pieces, somme):
          nb = [0] + [None] * somme
          for s in range(1, somme + 1):
              choix = [1 + nb[s - p] for p in pieces if p <= s]
              nb[s] = min(choix)
          return nb[somme]
    solution: |
      def optimal(pieces, somme):
          nb = [0] + [None] * somme
          for s in range(1, somme + 1):
              choix = [1 + nb[s - p] for p in pieces
                       if p <= s and nb[s - p] is not None]
              if choix:
                  nb[s] = min(choix)
          return nb[somme]
    essais:
      - optimal([4, 3, 1], 6)
      - optimal([4, 3, 1], 2)
      - optimal([5, 2], 6)
      - optimal([5, 2], 3)
      - optimal([5, 2], 0)
      - optimal([25, 10, 7, 1], 499)
    hasard:
      fois: 60
      preparer: |
        monnaie = [randint(8, 12), randint(4, 7), randint(1, 3)]
        somme = randint(1, 30)
      essai: optimal(monnaie, somme)
    arguments: modifiables
    vues:
      - tableau: nb
        reperes: [s]
    aides:
      - Avec des pièces de 5 et de 2, que contient `choix` quand `s` vaut 1 ?
      - Si `choix` est vide, laisser `None` dans la case.
      - Une pièce `p` ne convient que si le reste, `s - p`, peut lui-même être rendu.

  - titre: À retenir
    texte: |
      - Une fonction récursive peut résoudre **des millions de fois** les mêmes
        sous-problèmes.
      - La **programmation dynamique** ne résout chacun qu'une fois, et garde sa réponse.
      - **De haut en bas** : on garde la récursivité, avec un dictionnaire. C'est la
        mémoïsation.
      - **De bas en haut** : on remplit un tableau, des petits cas vers les grands.
      - On gagne du temps en dépensant de la **mémoire** : ici, une case par somme.
