titre: Les arbres binaires
resume: Mesurer et parcourir un arbre, puis y chercher une valeur en quelques pas.
theme: En Python
niveau: Terminale
duree: 55 min
objectif: Écrire des fonctions récursives sur un arbre, puis chercher et insérer dans un arbre binaire de recherche.
langage: python
graine: 1
cellules:
  - titre: Un arbre, c'est deux arbres
    texte: |
      Un **arbre binaire** est soit **vide**, soit un **nœud** qui porte une valeur et
      deux arbres plus petits : son sous-arbre **gauche** et son sous-arbre **droit**.

      Le nœud du haut est la **racine**. Un nœud dont les deux sous-arbres sont vides
      est une **feuille**. En Python, l'arbre vide sera `None`.

      Cette définition est récursive, et nos fonctions le seront aussi : que répondre
      pour l'arbre vide ? Et sinon, que faire des réponses des deux sous-arbres ?

  - titre: Construire un arbre
    code: |
      class Noeud:
          def __init__(self, valeur, gauche=None, droit=None):
              self.valeur = valeur
              self.gauche = gauche
              self.droit = droit

      racine = Noeud(8,
                     Noeud(3, Noeud(1), Noeud(6, Noeud(4))),
                     Noeud(12, None, Noeud(14)))
      print(racine.gauche.droit.valeur)
    attendu:
      sortie: "6"

  - titre: Compter les nœuds
    algo: |
      def taille(a):
          if a is None:
              return 0
          g = taille(a.gauche)
          d = taille(a.droit)
          return 1 + g + d

      print("Taille :", taille(racine))
    vues:
      - arbre: racine
        courant: a
    variables: [g, d]
    arrets:
      - return 1 + g + d
    notes:
      - ligne: return 0
        texte: Un arbre vide n'a aucun nœud. C'est le cas de base.
      - ligne: return 1 + g + d
        texte: Le nœud {a.valeur}, plus {g} à gauche, plus {d} à droite.
    questions:
      - avant: g = taille(a.gauche)
        demande: On est à la racine. Que va valoir g ?
        explication: Le sous-arbre gauche contient 3, 1, 6 et 4. Inutile de dérouler les appels pour le savoir.
    attendu:
      sortie: "Taille : 7"

  - titre: Trois parcours
    algo: |
      def parcourir(a):
          if a is not None:
              prefixe.append(a.valeur)
              parcourir(a.gauche)
              infixe.append(a.valeur)
              parcourir(a.droit)
              suffixe.append(a.valeur)

      prefixe, infixe, suffixe = [], [], []
      parcourir(racine)
      print("Préfixe :", *prefixe)
      print("Infixe :", *infixe)
      print("Suffixe :", *suffixe)
    vues:
      - arbre: racine
        courant: a
    variables: [prefixe, infixe, suffixe]
    arrets:
      - infixe.append
    notes:
      - ligne: prefixe.append
        texte: L'ordre **préfixe** note {a.valeur} avant ses deux sous-arbres.
      - ligne: infixe.append
        texte: L'ordre **infixe** note {a.valeur} entre ses deux sous-arbres.
      - ligne: suffixe.append
        texte: L'ordre **suffixe** note {a.valeur} après ses deux sous-arbres.
    questions:
      - avant: parcourir(racine)
        demande: Que contiendra la liste prefixe à la fin ?
        reponse: prefixe
        jusqua: fin
        explication: La racine, puis tout son sous-arbre gauche, puis tout son sous-arbre droit.
      - avant: infixe.append
        passage: 2
        demande: Et que contiendra infixe à la fin ?
        reponse: infixe
        jusqua: fin
        explication: Les valeurs sortent triées. Ce n'est pas un hasard, comme on va le voir.
    attendu:
      sortie: |
        Préfixe : 8 3 1 6 4 12 14
        Infixe : 1 3 4 6 8 12 14
        Suffixe : 1 4 6 3 14 12 8

  - titre: Un arbre bien rangé
    question: |
      Notre arbre est un **arbre binaire de recherche** : à gauche de chaque nœud, toutes
      les valeurs sont plus petites que la sienne ; à droite, elles sont plus grandes.

      Dans un tel arbre, où se trouve la plus petite valeur ?
    choix:
      - à la racine
      - dans la feuille la plus profonde
      - au bout du chemin qui descend toujours à gauche
    reponse: au bout du chemin qui descend toujours à gauche
    explication: Tant qu'il y a un sous-arbre gauche, il contient plus petit. Une seule comparaison écarte ainsi tout un sous-arbre.

  - titre: Insérer une valeur
    algo: |
      def inserer(a, x):
          if a is None:
              return Noeud(x)
          if x < a.valeur:
              a.gauche = inserer(a.gauche, x)
          elif x > a.valeur:
              a.droit = inserer(a.droit, x)
          return a

      for nouvelle in [7, 10, 5]:
          racine = inserer(racine, nouvelle)
      print("Taille :", taille(racine))
    vues:
      - arbre: racine
        courant: a
    variables: [x]
    arrets:
      - return Noeud(x)
    notes:
      - ligne: if x < a.valeur
        texte: On compare {x} à {a.valeur}, pour savoir de quel côté descendre.
      - ligne: return Noeud(x)
        texte: La place est libre. Le nœud {x} y sera accroché au retour de l'appel.
    questions:
      - avant: racine = inserer
        passage: 2
        demande: Sous quel nœud 10 va-t-il s'accrocher ?
        reponse: racine.droit.valeur
        explication: 10 est plus grand que 8, puis plus petit que 12, dont la gauche est libre.
      - avant: racine = inserer
        passage: 3
        demande: Et 5, sous quel nœud ?
        reponse: racine.gauche.droit.gauche.valeur
        explication: À gauche de 8, à droite de 3, à gauche de 6, puis à droite de 4.
    attendu:
      sortie: "Taille : 10"
      racine.droit.gauche.valeur: 10
      racine.gauche.droit.gauche.droit.valeur: 5

  - cache: oui
    code: |
      from random import randint

      def planter(valeurs):
          a = None
          for x in valeurs:
              a = inserer(a, x)
          return a

      def equilibre(debut, fin):
          """Les nombres pairs de 2 * debut à 2 * fin."""
          if debut > fin:
              return None
          m = (debut + fin) // 2
          return Noeud(2 * m, equilibre(debut, m - 1), equilibre(m + 1, fin))

  - titre: La hauteur
    exercice: |
      La **hauteur** d'un arbre est le nombre de nœuds de son plus long chemin, de la
      racine à une feuille. Celle de l'arbre vide est 0. Écris `hauteur(a)`.

      Dans les essais, `planter` insère des valeurs une à une dans un arbre vide.
    depart: |
      def hauteur(a):
          if a is None:
              return 0
          # À compléter
          return 1
    solution: |
      def hauteur(a):
          if a is None:
              return 0
          return 1 + max(hauteur(a.gauche), hauteur(a.droit))
    essais:
      - hauteur(None)
      - hauteur(planter([5]))
      - hauteur(planter([5, 2, 8]))
      - hauteur(planter([5, 2, 8, 6, 7]))
      - hauteur(planter([5, 2, 8, 3, 4]))
    hasard:
      fois: 50
      preparer: valeurs = [randint(1, 20) for _ in range(8)]
      essai: hauteur(planter(valeurs))
    vues:
      - arbre: a
    aides:
      - Si le sous-arbre gauche a pour hauteur 2 et le droit 4, quelle est la hauteur de l'arbre ?
      - Prendre la plus grande des deux hauteurs, et compter la racine.

  - titre: Chercher sans tout visiter
    exercice: |
      `contient(a, x)` dit si `x` est dans l'arbre binaire de recherche `a`. Elle est
      juste, mais elle peut visiter tous les nœuds.

      Rends-la rapide : elle ne doit suivre qu'**un seul chemin**.
    depart: |
      def contient(a, x):
          if a is None:
              return False
          if x == a.valeur:
              return True
          return contient(a.gauche, x) or contient(a.droit, x)
    solution: |
      def contient(a, x):
          if a is None:
              return False
          if x == a.valeur:
              return True
          if x < a.valeur:
              return contient(a.gauche, x)
          return contient(a.droit, x)
    essais:
      - contient(racine, 8)
      - contient(racine, 5)
      - contient(racine, 10)
      - contient(racine, 9)
      - contient(None, 1)
      - preparer: grand = equilibre(1, 511)
        essai: contient(grand, 601)
    hasard:
      fois: 50
      preparer: valeurs, x = [randint(1, 9) for _ in range(5)], randint(1, 9)
      essai: contient(planter(valeurs), x)
    cout_max: 3
    vues:
      - arbre: a
    aides:
      - Si `x` est plus petit que la valeur du nœud, peut-il être à droite ?
      - Comparer `x` à `a.valeur`, et ne faire qu'un des deux appels.

  - titre: Le pire des arbres
    question: On insère 1, 2, 3, … jusqu'à 100, **dans cet ordre**, dans un arbre vide. Quelle est sa hauteur ?
    reponse: 100
    explication: |
      Chaque valeur part à droite de toutes les autres : l'arbre est un fil. Bien équilibré,
      il n'aurait que 7 étages.

  - titre: À retenir
    texte: |
      - Une fonction sur un arbre traite l'arbre **vide**, puis combine les réponses de
        ses deux sous-arbres.
      - Les parcours **préfixe**, **infixe** et **suffixe** ne diffèrent que par le moment
        où l'on note la racine.
      - Dans un arbre binaire de recherche, le parcours infixe donne les valeurs triées.
      - Y chercher ou y insérer coûte au plus sa **hauteur** : environ log₂(n) s'il est
        équilibré, n s'il est filiforme.
