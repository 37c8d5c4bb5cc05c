# Une leçon pasapas, à adapter. Les lignes qui commencent par # sont des commentaires.
#
#   pasapas verifier ma-lecon.yaml    cherche les fautes et essaie chaque cellule
#   pasapas ma-lecon.yaml             ouvre la leçon ; « recharger » y reprend vos modifications
#
# Décaler avec des espaces, jamais avec des tabulations.

format: 1
titre: Le plus grand élément, en Python
langage: python
objectif: Trouver le maximum d'une liste en un seul parcours.
resume: Garder le meilleur élément vu jusqu'ici.
niveau: Première
duree: 20 min

# Un nombre fixe les tirages de random ; « eleve » donne à chaque élève les siens.
graine: 1

# Les cellules se suivent, et partagent leurs variables et leurs fonctions.
# Chacune commence par un tiret.
cellules:
  # Un texte, en Markdown. Après « | », les lignes sont décalées vers la droite.
  - texte: |
      Pour trouver le plus grand élément d'une liste, on garde le **meilleur** vu jusqu'ici.

  # Du code, exécuté d'un coup. « cache: oui » le cacherait.
  - code: |
      t = [4, 9, 2, 11, 5]

  # Un algorithme, que l'élève suit pas à pas.
  - algo: |
      m = t[0]
      for i in range(1, len(t)):
          if t[i] > m:
              m = t[i]
      print("Maximum :", m)
    # Les dessins : tableau, matrice, graphe, file, pile, pions, tours, allumettes,
    # dessin, histogramme, appels.
    vues:
      - tableau: t
        reperes: [i]
    # Où « continuer » s'arrête. Une ligne se désigne par un morceau de son texte.
    arrets:
      - if t[i] > m
    # Votre phrase pour une ligne ; {m} y montre la valeur de m.
    notes:
      - ligne: m = t[i]
        texte: Le record passe à {m}.
    # Une prédiction. La bonne réponse est calculée : elle suit vos modifications.
    questions:
      - avant: m = t[i]
        passage: 2
        demande: Que va valoir m ?
        explication: m prend la valeur de t[{i}].
    # Ce que « pasapas verifier » contrôle à la fin de la cellule.
    attendu:
      m: 11

  # Une question. Sans « choix », l'élève tape sa réponse.
  - question: Combien de comparaisons faut-il pour une liste de 100 éléments ?
    choix: [50, 99, 100]
    reponse: 99
    explication: Chaque élément est comparé à m, sauf le premier.

  # Un exercice. Chaque essai est joué sur le code de l'élève et sur la solution.
  - exercice: Écrire la fonction `minimum`, qui renvoie le plus petit élément de la liste.
    depart: |
      def minimum(liste):
          m = liste[0]
          ...
          return m
    solution: |
      def minimum(liste):
          m = liste[0]
          for x in liste:
              if x < m:
                  m = x
          return m
    essais:
      - minimum([4, 2, 7])
      - assert minimum([5]) == 5
    hasard:
      fois: 100
      preparer: |
        from random import randint
        liste = [randint(-9, 9) for _ in range(3)]
      essai: minimum(liste)
    interdit: [min, sorted, sort]
    aides:
      - Parcourir la liste avec une boucle `for`.
      - Quand un élément est plus petit que m, il devient le nouveau m.
