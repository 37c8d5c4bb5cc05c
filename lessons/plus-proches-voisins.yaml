titre: Les k plus proches voisins
resume: Reconnaître un arbre à sa feuille, en faisant voter celles qui lui ressemblent.
theme: En Python
niveau: Première
duree: 50 min
objectif: Lire une table CSV, trier ses lignes par distance, et prédire une classe par un vote.
langage: python
graine: 1
fichiers:
  feuilles.csv: feuilles.csv
cellules:
  - titre: Une feuille inconnue
    texte: |
      Tu ramasses une feuille de **74 mm** de long et **59 mm** de large. Vient-elle d'un
      saule, d'un hêtre ou d'un tilleul ?

      Personne ne t'a donné de règle. Mais tu as un herbier : 24 feuilles déjà
      reconnues, dont les mesures (inventées pour cette leçon) sont dans un fichier
      **CSV** :

      ```
      longueur,largeur,espece
      84,16,saule
      92,22,saule
      ```

  - titre: Lire le fichier
    algo: |
      import csv

      table = []
      with open("feuilles.csv", encoding="utf-8") as f:
          for ligne in csv.DictReader(f):
              longueur = int(ligne["longueur"])
              largeur = int(ligne["largeur"])
              table.append((longueur, largeur, ligne["espece"]))
      print(len(table), "feuilles")
    vues:
      - points: table
    variables: [ligne]
    arrets:
      - print(len(table)
    notes:
      - ligne: longueur = int
        texte: Dans un fichier, tout est du texte. `int` en fait un nombre.
      - ligne: table.append
        texte: Chaque feuille devient un point, d'autant plus à droite qu'elle est longue. [[continuer]] les place toutes.
    questions:
      - avant: table.append
        passage: 2
        demande: Après cette ligne, que vaudra `table[1][0]` ?
        reponse: table[1][0]
        explication: C'est la longueur de la deuxième feuille. Les indices partent de 0.
    attendu:
      sortie: 24 feuilles

  - titre: Se ressembler, c'est être proche
    question: |
      Deux feuilles se ressemblent quand leurs points sont proches. Quelle est la
      **distance** entre les points (74, 59) et (71, 55) ?
    reponse: 5
    explication: Par le théorème de Pythagore, c'est la racine carrée de 3² + 4².

  - cache: oui
    code: |
      from math import sqrt
      from random import randint, shuffle

      def distance(p, q):
          return sqrt((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2)

  - titre: La plus proche
    algo: |
      # distance(p, q) applique le théorème de Pythagore.
      inconnue = (74, 59)
      proche = table[0]
      for feuille in table:
          d = distance(feuille, inconnue)
          if d < distance(proche, inconnue):
              proche = feuille
      print("La plus proche :", proche)
    vues:
      - points: table
        cible: inconnue
        courant: feuille
        marques: "[proche]"
        legende:
          "[proche]": la plus proche jusqu'ici
    variables: [feuille, d, proche]
    arrets:
      - proche = feuille
    notes:
      - ligne: proche = feuille
        texte: Nouveau record, à {round(d, 1)} mm. [[continuer]] mène au suivant.
    questions:
      - avant: proche = table[0]
        demande: D'après le dessin, de quelle espèce est la feuille la plus proche de l'inconnue ?
        reponse: proche[2]
        jusqua: fin
        explication: Mais cette feuille-là est bien loin des autres tilleuls. Faut-il lui faire confiance ?
    attendu:
      sortie: "La plus proche : (75, 61, 'tilleul')"

  - titre: Faire voter les voisines
    algo: |
      def ecart(feuille):
          return distance(feuille, inconnue)

      rangees = sorted(table, key=ecart)
      for k in [1, 3, 5]:
          voisines = rangees[:k]
          votes = {}
          for _, _, espece in voisines:
              votes[espece] = votes.get(espece, 0) + 1
          elue = max(votes, key=votes.get)
          print("k =", k, ":", elue, votes)
    vues:
      - points: table
        cible: inconnue
        marques: voisines
    variables: [k, votes]
    arrets:
      - votes = {}
      - print("k =", k
    notes:
      - ligne: rangees = sorted
        texte: Les feuilles sont rangées de la plus proche à la plus lointaine.
      - ligne: voisines = rangees[:k]
        texte: On garde les {k} premières.
      - ligne: votes[espece] =
        texte: Une voix pour le {espece}.
    questions:
      - avant: votes = {}
        si: k == 3
        demande: Les trois voisines vont voter. Quelle espèce va l'emporter ?
        reponse: elue
        jusqua: print("k =", k
        explication: Deux voix contre une. Avec plusieurs voisines, une feuille inhabituelle ne décide plus seule.
    attendu:
      sortie: |
        k = 1 : tilleul {'tilleul': 1}
        k = 3 : hêtre {'tilleul': 1, 'hêtre': 2}
        k = 5 : hêtre {'tilleul': 2, 'hêtre': 3}

  - titre: Toujours plus de voisines ?
    question: |
      Un autre herbier contient 50 feuilles de hêtre et 10 de saule. Que prédit la
      méthode avec **k = 60** ?
    choix:
      - la bonne espèce, presque toujours
      - hêtre, quelle que soit la feuille
      - une espèce au hasard
    reponse: hêtre, quelle que soit la feuille
    explication: |
      Tout l'herbier vote, et la distance ne compte plus. Trop petit, k suit les exceptions ;
      trop grand, il ne voit que la majorité.

  - titre: Dépouiller le vote
    exercice: |
      `majorite(especes)` doit renvoyer l'élément **le plus fréquent** d'une liste non
      vide. En cas d'égalité, n'importe lequel des premiers ex æquo convient.

      Cette version compte bien les voix, mais se trompe de vainqueur. Répare-la.
    depart: |
      def majorite(especes):
          votes = {}
          for e in especes:
              votes[e] = votes.get(e, 0) + 1
          return max(votes)
    solution: |
      def majorite(especes):
          votes = {}
          for e in especes:
              votes[e] = votes.get(e, 0) + 1
          return max(votes, key=votes.get)
    essais:
      - preparer: especes = ["saule", "tilleul", "saule"]
        essai: majorite(especes)
      - preparer: especes = ["tilleul", "hêtre", "hêtre"]
        essai: majorite(especes)
      - preparer: especes = ["hêtre"]
        essai: majorite(especes)
    hasard:
      fois: 100
      preparer: especes = [table[randint(0, 23)][2] for _ in range(7)]
      essai: majorite(especes)
    verifie: all(especes.count(resultat) >= especes.count(e) for e in especes)
    arguments: modifiables
    vues:
      - dictionnaire: votes
    aides:
      - Que compare `max(votes)`, les clés ou les valeurs ?
      - Chercher la clé dont la valeur est la plus grande, avec une boucle ou avec `key=votes.get`.

  - titre: Prédire
    exercice: |
      Écris `predire(table, point, k)` : l'espèce la plus fréquente parmi les `k` feuilles
      de `table` les plus proches de `point`. Tu peux appeler `distance` et `majorite`.

      Une feuille est un tuple `(longueur, largeur, espece)`. Les essais évitent les
      égalités.
    depart: |
      def predire(table, point, k):
          voisines = table[:k]
          return majorite([f[2] for f in voisines])
    solution: |
      def predire(table, point, k):
          def ecart(feuille):
              return distance(feuille, point)

          voisines = sorted(table, key=ecart)[:k]
          return majorite([f[2] for f in voisines])
    essais:
      - predire(table, (100, 20), 3)
      - predire(table, (74, 59), 1)
      - predire(table, (74, 59), 3)
      - predire(table, (60, 75), 5)
    hasard:
      fois: 60
      preparer: |
        # Chaque feuille est à sa propre distance de (50, 50).
        herbier = [(50 + 3 * i * (-1) ** i, 50 + randint(-1, 1) * i, ["saule", "hêtre"][randint(0, 1)])
                   for i in range(1, 9)]
        shuffle(herbier)
        k = 2 * randint(0, 2) + 1
      essai: predire(herbier, (50, 50), k)
    arguments: modifiables
    vues:
      - points: table
        cible: point
        marques: voisines
    aides:
      - Ranger d'abord les feuilles de la plus proche à la plus lointaine.
      - "`sorted(table, key=ecart)` les range selon une fonction `ecart(feuille)`."
      - Définir `ecart` dans `predire`, pour qu'elle connaisse `point`.

  - titre: À retenir
    texte: |
      - Un fichier **CSV** ne contient que du texte : il faut convertir ses nombres.
      - Pour classer un point, on cherche ses **k plus proches voisins** parmi des
        exemples connus, et on les fait voter.
      - Le programme ne connaît aucune règle de botanique : il **apprend** de ses
        exemples, et ne vaut pas mieux qu'eux.
      - La réponse dépend de **k** et de la **distance** choisie.
