titre: Deux noms pour une liste
resume: Ce que fait vraiment le signe =, et pourquoi une liste change « toute seule ».
theme: En Python
niveau: Première, Terminale
duree: 45 min
objectif: Dessiner la mémoire d'un programme, et distinguer modifier un objet de lui donner un autre nom.
langage: python
graine: 1
cellules:
  - titre: Une liste qui change toute seule
    texte: |
      Léa veut ajouter une note à son relevé, mais garder l'ancien pour comparer. Elle
      écrit donc `ancien = notes`, puis elle modifie `notes`.

      Son programme tient en quatre lignes, et pourtant il va la surprendre. Prévois ce
      qu'il affiche, puis suis les **flèches** du dessin.

  - titre: Le relevé de Léa
    algo: |
      notes = [12, 8]
      ancien = notes
      notes.append(15)
      print(ancien)
    vues:
      - memoire: [notes, ancien]
    variables: []
    notes:
      - ligne: notes = [12, 8]
        texte: Python fabrique une liste. Le nom notes est une flèche vers elle.
      - ligne: ancien = notes
        texte: Aucune liste n'est fabriquée. Une seconde flèche mène à la même.
    questions:
      - avant: ancien = notes
        demande: Que contiendra ancien à la fin ?
        reponse: ancien
        jusqua: fin
        explication: Il n'y a qu'une liste, qui porte deux noms. On dit que ce sont deux **références** au même objet.
    attendu:
      sortie: "[12, 8, 15]"

  - titre: Modifier, ou remplacer
    algo: |
      a = [1, 2]
      b = a
      c = list(a)
      print(a == c, a is c, a is b)
      a[0] = 9
      a = a + [3]
      print(a, b, c)
    vues:
      - memoire: [a, b, c]
    variables: []
    notes:
      - ligne: c = list(a)
        texte: Cette fois, une nouvelle liste est fabriquée. C'est une **copie**.
      - ligne: a is c
        texte: "`==` compare les contenus. `is` demande si c'est le même objet."
      - ligne: a[0] = 9
        texte: On **modifie** la liste. Tous ses noms le voient.
      - ligne: a = a + [3]
        texte: Le signe + fabrique une nouvelle liste, et seule la flèche de a est déplacée.
    questions:
      - avant: a[0] = 9
        demande: Que contiendra b à la fin ?
        reponse: b
        jusqua: fin
        explication: "`a[0] = 9` modifie la liste partagée. `a = a + [3]` n'y touche pas : a en désigne une autre."
    attendu:
      sortie: |
        True False True
        [9, 2, 3] [9, 2] [1, 2]

  - titre: Et avec des nombres ?
    question: |
      Que vaut `y` après ces trois lignes ?

      ```
      x = 5
      y = x
      x += 1
      ```
    reponse: 5
    explication: |
      On ne peut pas modifier un nombre : `x += 1` fait désigner 6 par x, et y reste sur 5.
      Les nombres, les textes et les tuples sont **immuables**. Les partager est sans risque.

  - titre: Une grille de morpion
    algo: |
      grille = [[0] * 3] * 3
      grille[0][0] = 1
      print(grille)

      grille = [[0] * 3 for _ in range(3)]
      grille[0][0] = 1
      print(grille)
    vues:
      - memoire: [grille]
    variables: []
    notes:
      - ligne: grille = [[0] * 3] * 3
        texte: Multiplier une liste répète ses flèches, sans copier ce qu'elles désignent.
      - ligne: for _ in range(3)
        texte: Ici, `[0] * 3` est calculé trois fois. Chaque ligne est une liste à part.
    questions:
      - avant: 1
        demande: On crée une grille de zéros, puis on met un 1 dans son coin. Combien de 1 va afficher la ligne 3 ?
        reponse: sum(sum(ligne) for ligne in grille)
        jusqua: 3
        explication: Les trois lignes de la grille sont une seule et même liste.
    attendu:
      sortie: |
        [[1, 0, 0], [1, 0, 0], [1, 0, 0]]
        [[1, 0, 0], [0, 0, 0], [0, 0, 0]]

  - cache: oui
    code: |
      from random import randint

      del notes, ancien, a, b, c, grille

  - titre: Passer une liste à une fonction
    algo: |
      def remplir(sac):
          sac.append("gourde")

      def vider(sac):
          sac = []
          print("Dans vider :", sac)

      affaires = ["carte"]
      remplir(affaires)
      vider(affaires)
      print("À la fin :", affaires)
    vues:
      - memoire: oui
    variables: []
    notes:
      - ligne: remplir(affaires)
        texte: Le paramètre sac est un nom de plus pour la même liste.
      - ligne: sac = []
        texte: Seule la flèche de sac est déplacée. La liste d'affaires n'a pas changé.
    questions:
      - avant: remplir(affaires)
        demande: Après les deux appels, combien d'éléments y aura-t-il dans affaires ?
        reponse: len(affaires)
        jusqua: fin
        explication: "`remplir` modifie la liste reçue. `vider` en fabrique une autre, qui disparaît avec l'appel."
    attendu:
      sortie: |
        Dans vider : []
        À la fin : ['carte', 'gourde']

  - titre: Laisser l'original intact
    exercice: |
      `avec_bonus(notes, bonus)` doit renvoyer une **nouvelle** liste, où chaque note est
      augmentée de `bonus`, sans dépasser 20.

      Son résultat est juste, mais le relevé d'origine est perdu. Répare-la.
    depart: |
      def avec_bonus(notes, bonus):
          resultat = notes
          for i in range(len(notes)):
              resultat[i] = min(notes[i] + bonus, 20)
          return resultat
    solution: |
      def avec_bonus(notes, bonus):
          resultat = list(notes)
          for i in range(len(notes)):
              resultat[i] = min(notes[i] + bonus, 20)
          return resultat
    essais:
      - preparer: notes = [12, 8, 19]
        essai: avec_bonus(notes, 2)
      - preparer: notes = [20]
        essai: avec_bonus(notes, 1) is notes
      - avec_bonus([], 1)
    hasard:
      fois: 50
      preparer: |
        notes = [randint(0, 20) for _ in range(4)]
        bonus = randint(1, 5)
      essai: avec_bonus(notes, bonus)
    vues:
      - memoire: [notes, resultat]
    aides:
      - Suivre l'essai pas à pas. Combien de listes y a-t-il sur le dessin ?
      - Faire de `resultat` une copie de `notes`.

  - titre: Copier une grille
    exercice: |
      `jouer(grille, i, j)` doit renvoyer une nouvelle grille, avec un 1 à la ligne `i`,
      colonne `j`. Elle ne doit **partager aucune ligne** avec l'ancienne.

      Elle fait bien une copie, et pourtant l'ancienne grille change. Répare-la.
    depart: |
      def jouer(grille, i, j):
          suite = list(grille)
          suite[i][j] = 1
          return suite
    solution: |
      def jouer(grille, i, j):
          suite = [list(ligne) for ligne in grille]
          suite[i][j] = 1
          return suite
    essais:
      - preparer: grille = [[0, 0], [0, 2]]
        essai: jouer(grille, 0, 1)
      - preparer: grille = [[0, 0], [0, 2]]
        essai: jouer(grille, 0, 1)[1] is grille[1]
      - preparer: grille = [[0, 0], [0, 2]]
        essai: jouer(grille, 1, 0)[0] is grille[0]
    hasard:
      fois: 50
      preparer: |
        grille = [[2 * randint(0, 1) for _ in range(4)] for _ in range(3)]
        i, j = randint(0, 2), randint(0, 3)
      essai: jouer(grille, i, j)
    vues:
      - memoire: [grille, suite]
    aides:
      - "`list(grille)` copie les flèches de la grille. Où mènent-elles ?"
      - Copier chaque ligne, l'une après l'autre, avec `list(ligne)`.

  - titre: À retenir
    texte: |
      - `b = a` ne copie rien : il donne un **second nom** au même objet. Un appel de
        fonction fait de même avec ses paramètres.
      - `a[0] = 9` et `a.append(3)` **modifient** l'objet, pour tous ses noms. `a = …` ne
        déplace qu'une flèche.
      - `list(a)` copie **un seul étage**. Pour une grille, il faut copier chaque ligne.
      - Une grille se crée avec `[[0] * 3 for _ in range(3)]`, jamais avec
        `[[0] * 3] * 3`.
