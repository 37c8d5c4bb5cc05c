titre: Chercher un mot dans un texte
resume: Faire glisser un motif lettre à lettre, puis par bonds avec Boyer-Moore-Horspool.
theme: En Python
niveau: Terminale
duree: 50 min
objectif: Dérouler la recherche naïve et celle de Horspool, et comprendre ce que fait gagner un prétraitement du motif.
langage: python
graine: 1
cellules:
  - titre: Un motif qui glisse
    texte: |
      Ton navigateur trouve un mot dans une longue page en un clin d'œil. Comment
      ferais-tu ?

      La méthode **naïve** pose le mot cherché, le **motif**, sous le début du texte, et
      compare les lettres de gauche à droite. À la première différence, elle fait glisser
      le motif d'**une case**, et recommence.

      Le motif est posé à la position `i`. Sa lettre `motif[j]` est donc sous
      `texte[i + j]`.

  - titre: La dernière position
    question: |
      Le texte a **20** lettres, et le motif en a **6**. Quelle est la plus grande
      position `i` où l'on peut poser le motif sans qu'il dépasse ?
    reponse: 14
    explication: Il occupe alors les indices 14 à 19. De 0 à 14, cela fait 20 − 6 + 1 positions.

  - titre: La recherche naïve
    algo: |
      texte = "UN CHAT ET UN CHACAL"
      motif = "CHACAL"
      n, m = len(texte), len(motif)
      poses = 0
      for i in range(n - m + 1):
          poses += 1
          j = 0
          while j < m and texte[i + j] == motif[j]:
              j += 1
          if j == m:
              print("Trouvé en", i)
      print(poses, "positions essayées")
    vues:
      - motif: motif
        dans: texte
        position: i
        courant: j
    variables: [i, j, poses]
    arrets:
      - if j == m
    notes:
      - ligne: poses = 0
        texte: "[[continuer]] passe d'une position à la suivante."
      - ligne: j += 1
        texte: Les deux {motif[j - 1]} se correspondent. On passe à la lettre suivante.
    questions:
      - avant: j = 0
        si: i == 3
        demande: Que vaudra j à la sortie de la boucle while ?
        reponse: j
        jusqua: if j == m
        explication: C, H et A conviennent, mais pas T. Tout ce travail ne fera avancer que d'une case.
    attendu:
      sortie: |
        Trouvé en 14
        15 positions essayées

  - titre: Regarder la fin d'abord
    question: |
      Le motif `CHACAL` est posé quelque part. Au-dessus de sa **dernière** lettre, le
      texte porte un `Z`. De combien de cases peut-on le faire glisser sans rien rater ?
    choix: [1, 5, 6]
    reponse: 6
    explication: |
      Il n'y a pas de Z dans le motif : aucune position qui recouvre ce Z ne peut convenir.
      Avec un H, on glisserait juste assez pour amener le H du motif dessous. C'est l'idée
      de Boyer et Moore, simplifiée par Horspool.

  - titre: Préparer les sauts
    algo: |
      # De chaque lettre jusqu'à la dernière case du motif
      sauts = {}
      for k in range(m - 1):
          c = motif[k]
          sauts[c] = m - 1 - k
      print(sauts)
    vues:
      - tableau: motif
        reperes: [k]
      - dictionnaire: sauts
    variables: [k, c]
    arrets:
      - sauts[c] =
    notes:
      - ligne: sauts[c] =
        texte: Pour amener ce {c} sous la lettre regardée, il faut glisser de {sauts[c]}.
    questions:
      - avant: sauts = {}
        demande: Le motif contient deux C. Que vaudra `sauts["C"]` à la fin ?
        reponse: sauts["C"]
        jusqua: fin
        explication: Le C le plus à droite l'emporte. Il donne le plus petit saut, celui qui ne rate rien.
    attendu:
      sortie: "{'C': 2, 'H': 4, 'A': 1}"

  - titre: La recherche de Horspool
    algo: |
      poses = 0
      i = 0
      while i <= n - m:
          poses += 1
          j = m - 1
          while j >= 0 and texte[i + j] == motif[j]:
              j -= 1
          if j < 0:
              print("Trouvé en", i)
          lettre = texte[i + m - 1]
          i += sauts.get(lettre, m)
      print(poses, "positions essayées")
    vues:
      - motif: motif
        dans: texte
        position: i
        courant: j
    variables: [i, j, lettre, sauts]
    arrets:
      - lettre = texte[i + m - 1]
    notes:
      - ligne: j = m - 1
        texte: Cette fois, on compare de droite à gauche.
      - ligne: i += sauts.get
        texte: La lettre « {lettre} » fait glisser le motif de {sauts.get(lettre, m)}.
    questions:
      - avant: lettre = texte[i + m - 1]
        si: poses <= 2
        passage: tous
        demande: Le motif est en {i}. À quelle position va-t-il sauter ?
        reponse: i
        jusqua: while i <= n - m
        explication: Le saut dépend de la lettre du texte qui est au-dessus de la fin du motif. Si elle n'est pas dans sauts, il vaut 6.
    attendu:
      sortie: |
        Trouvé en 14
        5 positions essayées

  - cache: oui
    code: |
      from random import choice, randint

      def mot_au_hasard(lettres, longueur):
          return "".join(choice(lettres) for _ in range(longueur))

  - titre: La table des sauts
    exercice: |
      `table_des_sauts(motif)` doit renvoyer le dictionnaire des sauts. Avec cette
      version, la recherche reste parfois **sur place**, sans fin. Répare-la.
    depart: |
      def table_des_sauts(motif):
          m = len(motif)
          sauts = {}
          for k in range(m):
              sauts[motif[k]] = m - 1 - k
          return sauts
    solution: |
      def table_des_sauts(motif):
          m = len(motif)
          sauts = {}
          for k in range(m - 1):
              sauts[motif[k]] = m - 1 - k
          return sauts
    essais:
      - table_des_sauts("CHAT")
      - table_des_sauts("ANANAS")
      - table_des_sauts("RADAR")
      - table_des_sauts("A")
    hasard:
      fois: 50
      preparer: mot = mot_au_hasard("ACGT", randint(2, 7))
      essai: table_des_sauts(mot)
    vues:
      - dictionnaire: sauts
    aides:
      - Quel saut la dernière lettre du motif reçoit-elle ?
      - Un saut de 0 ne fait pas avancer. La dernière case ne doit pas entrer dans la table.

  - titre: Toutes les occurrences
    exercice: |
      Écris `occurrences(texte, motif)` : la liste croissante de toutes les positions du
      motif, même quand elles se chevauchent. Ainsi, `"ANA"` est en 1 et en 3 dans
      `"BANANAS"`.

      Avance **par bonds**, avec `table_des_sauts` : le dernier essai est un long texte.
    depart: |
      def occurrences(texte, motif):
          n, m = len(texte), len(motif)
          sauts = table_des_sauts(motif)
          trouves = []
          i = 0
          # À compléter
          return trouves
    solution: |
      def occurrences(texte, motif):
          n, m = len(texte), len(motif)
          sauts = table_des_sauts(motif)
          trouves = []
          i = 0
          while i <= n - m:
              if texte[i:i + m] == motif:
                  trouves.append(i)
              i += sauts.get(texte[i + m - 1], m)
          return trouves
    essais:
      - occurrences("BANANAS", "ANA")
      - occurrences("CHAT", "CHAT")
      - occurrences("CHA", "CHAT")
      - occurrences("AAAA", "AA")
      - occurrences("", "A")
      - preparer: |
          mot = "ANTICONSTITUTIONNELLEMENT"
          page = "bla " * 1000 + mot + " bla" * 100
        essai: occurrences(page, mot)
    hasard:
      fois: 100
      preparer: |
        page = mot_au_hasard("ABC", 15)
        mot = mot_au_hasard("AB", randint(1, 3))
      essai: occurrences(page, mot)
    cout_max: 5
    interdit: [find, index]
    vues:
      - motif: motif
        dans: texte
        position: i
        marques: trouves
    aides:
      - Reprendre la boucle de Horspool, et ajouter `i` à `trouves` quand tout le motif convient.
      - La tranche `texte[i:i + m]` est le morceau de texte qui est au-dessus du motif.
      - Trouvé ou non, le saut est `sauts.get(texte[i + m - 1], m)`.

  - titre: À retenir
    texte: |
      - La recherche **naïve** essaie les n − m + 1 positions. Au pire, chacune demande m
        comparaisons.
      - **Horspool** regarde la lettre du texte qui est au-dessus de la fin du motif, et en
        déduit un saut, jusqu'à m cases d'un coup.
      - La table des sauts est un **prétraitement** : elle ne dépend que du motif, et se
        calcule une seule fois.
      - Plus le motif est long, plus les sauts peuvent l'être. On trouve un mot sans même
        lire tout le texte !
