titre: Listes chaînées, piles et files
resume: Des objets qui se tiennent par la main, et deux structures bâties sur eux.
theme: En Python
niveau: Terminale
duree: 55 min
objectif: Écrire une classe, parcourir et modifier une liste chaînée, et en faire une pile ou une file.
langage: python
graine: 1
cellules:
  - titre: Un jeu de piste
    texte: |
      Dans un jeu de piste, chaque message dit où trouver le suivant. Pour ajouter une
      étape, il suffit de récrire un message : les autres restent où ils sont.

      Une **liste chaînée** fonctionne ainsi. Chaque **maillon** porte une valeur et une
      flèche vers le maillon suivant, ou `None` s'il est le dernier.

      Pour fabriquer des maillons, on écrit une **classe**. Sa méthode `__init__` est
      appelée à chaque création, et `self` y désigne le nouvel objet.

  - titre: Fabriquer une chaîne
    algo: |
      class Maillon:
          def __init__(self, valeur, suivant):
              self.valeur = valeur
              self.suivant = suivant

      tete = None
      for v in [8, 5, 3]:
          tete = Maillon(v, tete)

      m = tete
      while m is not None:
          print(m.valeur, end=" ")
          m = m.suivant
    vues:
      - liens: tete
    variables: [v]
    arrets:
      - tete = Maillon(v, tete)
      - m = m.suivant
    notes:
      - ligne: tete = None
        texte: Une liste vide n'a aucun maillon.
      - ligne: tete = Maillon(v, tete)
        texte: Le maillon {v} désigne l'ancienne tête, et devient la nouvelle.
      - ligne: m = m.suivant
        texte: On suit la flèche. C'est le seul moyen d'avancer dans la chaîne.
    questions:
      - avant: tete = None
        demande: Quelle valeur sera affichée en premier ?
        reponse: tete.valeur
        jusqua: m = tete
        explication: Chaque maillon est accroché devant les autres. Le dernier créé est donc en tête.
    attendu:
      sortie: 3 5 8

  - titre: Insérer au milieu
    algo: |
      m = tete.suivant
      nouveau = Maillon(7, None)
      nouveau.suivant = m.suivant
      m.suivant = nouveau

      tete.suivant = tete.suivant.suivant
      print(tete.suivant.valeur)
    vues:
      - liens: [tete, nouveau]
    variables: []
    notes:
      - ligne: nouveau.suivant = m.suivant
        texte: Le nouveau maillon s'accroche d'abord à la suite de la chaîne.
      - ligne: m.suivant = nouveau
        texte: Puis la chaîne fait un détour par lui. Aucune valeur n'a été déplacée.
      - ligne: tete.suivant = tete.suivant.suivant
        texte: Pour retirer un maillon, on le contourne.
    questions:
      - avant: tete.suivant = tete.suivant.suivant
        demande: Après cette ligne, quelle valeur suivra le 3 ?
        reponse: tete.suivant.valeur
        explication: La flèche du 3 saute par-dessus le 5, qui ne fait plus partie de la liste.
    attendu:
      sortie: "7"

  - titre: L'ordre compte
    question: |
      Pour insérer `nouveau` après `m`, un élève échange les deux lignes :

      ```
      m.suivant = nouveau
      nouveau.suivant = m.suivant
      ```

      Où mène alors la flèche de `nouveau` ?
    choix: [à la suite de la chaîne, à nouveau lui-même, à m]
    reponse: à nouveau lui-même
    explication: La première ligne a écrasé la seule flèche vers la suite, qui est perdue. Un parcours tournerait sans fin.

  - cache: oui
    code: |
      from random import randint

      del tete, m, nouveau, v

      def chaine(valeurs):
          tete = None
          for valeur in reversed(valeurs):
              tete = Maillon(valeur, tete)
          return tete

      def contenu(tete):
          valeurs = []
          while tete is not None:
              if len(valeurs) == 20:
                  return valeurs + ["et ainsi de suite"]
              valeurs.append(tete.valeur)
              tete = tete.suivant
          return valeurs

      def servir(file, ordres):
          """Enfile chaque nombre, et défile à chaque "sortir"."""
          sortis = []
          for ordre in ordres:
              if ordre == "sortir":
                  sortis.append(file.defiler())
              else:
                  file.enfiler(ordre)
          return sortis

  - titre: Une pile
    algo: |
      class Pile:
          def __init__(self):
              self.sommet = None

          def empiler(self, valeur):
              self.sommet = Maillon(valeur, self.sommet)

          def depiler(self):
              valeur = self.sommet.valeur
              self.sommet = self.sommet.suivant
              return valeur

      p = Pile()
      for page in ["accueil", "cours", "quiz"]:
          p.empiler(page)
      p.depiler()
      p.empiler("notes")
      print(p.depiler(), p.depiler())
    vues:
      - liens: p
    variables: [valeur]
    arrets:
      - self.sommet = Maillon
      - return valeur
    notes:
      - ligne: p = Pile()
        texte: Cette pile retient les pages visitées, comme le bouton « précédent » d'un navigateur.
      - ligne: self.sommet = self.sommet.suivant
        texte: La page {valeur} était la dernière entrée. Elle sort la première.
    questions:
      - avant: p.empiler("notes")
        demande: Quelle page restera dans la pile, à la fin ?
        reponse: p.sommet.valeur
        jusqua: fin
        explication: On retire « notes », puis « cours ». La première page entrée est tout au fond.
    attendu:
      sortie: notes cours

  - titre: Et pour une file ?
    question: |
      Dans une **file**, on entre d'un côté et on sort de l'autre. On garde donc deux
      flèches : `tete` sur le premier maillon, et `queue` sur le dernier.

      De quel côté peut-on **retirer** un maillon sans parcourir toute la chaîne ?
    choix: [en tête, en queue, des deux côtés]
    reponse: en tête
    explication: |
      Pour retirer le dernier, il faudrait trouver l'avant-dernier, et aucune flèche ne
      revient en arrière. On **défile** donc en tête, et on **enfile** en queue.

  - titre: Réparer la file
    exercice: |
      Cette file marche bien, jusqu'au moment où elle se vide : ensuite, ce qu'on y
      enfile disparaît. Répare-la.

      Dans les essais, `servir` enfile chaque nombre, et défile à chaque `"sortir"`.
    depart: |
      class File:
          def __init__(self):
              self.tete = None
              self.queue = None

          def enfiler(self, valeur):
              m = Maillon(valeur, None)
              if self.queue is None:
                  self.tete = m
              else:
                  self.queue.suivant = m
              self.queue = m

          def defiler(self):
              valeur = self.tete.valeur
              self.tete = self.tete.suivant
              return valeur
    solution: |
      class File:
          def __init__(self):
              self.tete = None
              self.queue = None

          def enfiler(self, valeur):
              m = Maillon(valeur, None)
              if self.queue is None:
                  self.tete = m
              else:
                  self.queue.suivant = m
              self.queue = m

          def defiler(self):
              valeur = self.tete.valeur
              self.tete = self.tete.suivant
              if self.tete is None:
                  self.queue = None
              return valeur
    essais:
      - servir(File(), [1, 2, "sortir", 3, "sortir", "sortir"])
      - servir(File(), [1, "sortir", 2, "sortir"])
      - servir(File(), [1, 2, "sortir", "sortir", 3, 4, 5, "sortir", 6, "sortir", "sortir"])
    arguments: modifiables
    vues:
      - liens: [self.tete, self.queue]
    aides:
      - Quand le dernier élément est sorti, où mène `self.queue` ?
      - Dans `defiler`, si la tête devient `None`, la queue doit le devenir aussi.

  - titre: Renverser une chaîne
    exercice: |
      Écris `renverser(tete)`. Elle renvoie la tête d'une chaîne qui porte les mêmes
      valeurs, **dans l'ordre inverse**. Tu peux créer de nouveaux maillons.

      Dans les essais, `chaine` fabrique une liste chaînée, et `contenu` la relit.
    depart: |
      def renverser(tete):
          envers = None
          # À compléter
          return envers
    solution: |
      def renverser(tete):
          envers = None
          m = tete
          while m is not None:
              envers = Maillon(m.valeur, envers)
              m = m.suivant
          return envers
    essais:
      - contenu(renverser(chaine([3, 5, 8])))
      - contenu(renverser(chaine([4])))
      - contenu(renverser(chaine([])))
    hasard:
      fois: 50
      preparer: valeurs = [randint(0, 9) for _ in range(randint(2, 6))]
      essai: contenu(renverser(chaine(valeurs)))
    vues:
      - liens: [tete, envers]
    aides:
      - Dans quel ordre se retrouvent des valeurs accrochées l'une après l'autre en tête ?
      - Parcourir la chaîne avec `m`, tant que `m is not None`.
      - À chaque maillon, écrire `envers = Maillon(m.valeur, envers)`.

  - titre: À retenir
    texte: |
      - Une **classe** décrit des objets : leurs **attributs**, créés par `__init__`, et
        leurs **méthodes**.
      - Dans une liste chaînée, ajouter ou retirer en tête prend un temps **constant**.
        Mais pour atteindre le millième maillon, il faut suivre 999 flèches.
      - **Pile** : le dernier entré sort le premier. **File** : le premier entré sort le
        premier.
      - Avant d'écraser une flèche, demande-toi si une autre mène au même endroit. Et
        pense toujours à la liste **vide**.
