titre: Le Mastermind en Python
resume: Tirer le secret, noter un essai en deux passages, puis jouer.
theme: En Python
niveau: Première
duree: 55 min
objectif: Construire et parcourir des listes Python, et travailler sur une copie pour épargner l'original.
langage: python
cellules:
  - titre: Deux fonctions pour un jeu
    texte: |
      Au Mastermind, l'ordinateur cache **4 pions** de couleur. À chaque essai, il
      annonce combien de pions sont **bien placés**, et combien sont de la bonne
      couleur mais **mal placés**.

      Il lui faut donc savoir faire deux choses : **tirer** un secret, et **noter**
      un essai.

      Les couleurs seront des entiers, et une rangée de pions une **liste**, comme
      `[1, 1, 2, 3]`. En Python, le premier pion porte l'indice **0**.

  - titre: Tirer le secret
    algo: |
      from random import randint

      def tirer(nbr_colonnes, nbr_couleurs):
          combinaison = []
          for i in range(nbr_colonnes):
              couleur = randint(1, nbr_couleurs)
              combinaison.append(couleur)
          return combinaison

      secret = tirer(4, 6)
      print("Le secret :", secret)
    vues:
      - pions: [combinaison]
    variables: [i, couleur, secret]
    arrets:
      - combinaison.append(couleur)
    notes:
      - ligne: couleur = randint
        texte: Le hasard donne {couleur}. Il pouvait donner de 1 à {nbr_couleurs}, bornes comprises.
      - ligne: combinaison.append(couleur)
        texte: Le pion prend place au bout de la liste, à l'indice {i}.
    questions:
      - avant: combinaison = []
        demande: Que vaudra i au dernier tour de la boucle ?
        reponse: i
        jusqua: return combinaison
        explication: "`range(4)` donne 0, 1, 2 et 3. Il s'arrête avant sa borne, alors que `randint` peut atteindre la sienne."
    attendu:
      len(secret): 4

  - titre: À la main
    question: Le secret est `[1, 2, 3, 4]`, et le joueur propose `[1, 1, 1, 1]`. Quelle est la note ?
    choix:
      - 1 bien placé, 3 mal placés
      - 1 bien placé, 1 mal placé
      - 1 bien placé, aucun mal placé
    reponse: 1 bien placé, aucun mal placé
    explication: |
      Le secret n'a qu'un pion de couleur 1, et il a déjà servi. Pour s'en souvenir,
      le programme va **rayer** chaque pion qu'il compte : d'abord les bien placés,
      puis les autres.

  - titre: Noter en deux passages
    algo: |
      def noter(combinaison, proposition):
          copie_s = list(combinaison)
          copie_p = list(proposition)
          placees, bonnes = 0, 0
          for i in range(len(copie_s)):
              if copie_s[i] == copie_p[i]:
                  placees += 1
                  copie_s[i], copie_p[i] = "x", "y"
          for i in range(len(copie_s)):
              for j in range(len(copie_p)):
                  if copie_s[i] == copie_p[j]:
                      bonnes += 1
                      copie_s[i], copie_p[j] = "x", "y"
          return placees, bonnes

      print(noter([1, 1, 2, 3], [3, 1, 1, 1]))
      print(noter([2, 5, 3, 2], [3, 5, 2, 3]))
    vues:
      - pions: [copie_s, copie_p]
        reperes: [i, j]
    variables: [i, j, placees, bonnes]
    arrets:
      - placees += 1
      - bonnes += 1
      - return placees, bonnes
    notes:
      - ligne: copie_p = list
        texte: On va rayer des pions. Mieux vaut le faire sur des copies.
      - ligne: copie_s[i], copie_p[i] =
        texte: Ces deux pions ont servi. Un x d'un côté, un y de l'autre, et ils ne seront plus égaux à rien.
      - ligne: bonnes += 1
        texte: Le pion {i} du secret a la couleur du pion {j} de l'essai.
    questions:
      - avant: placees, bonnes = 0, 0
        passage: tous
        demande: Quelle sera la note ? Donne les bien placés, puis les mal placés.
        reponse: "[placees, bonnes]"
        jusqua: return placees, bonnes
        explication: Chaque pion ne compte qu'une fois, dans le secret comme dans l'essai.
    attendu:
      sortie: |
        (1, 2)
        (1, 2)

  - titre: Et sans copier ?
    question: |
      On remplace `copie_s = list(combinaison)` par `copie_s = combinaison`. Que se
      passe-t-il pendant une partie ?
    choix:
      - Rien ne change.
      - La première note est déjà fausse.
      - La première note est juste, mais le secret est abîmé.
    reponse: La première note est juste, mais le secret est abîmé.
    explication: |
      En Python, `=` ne copie pas une liste : il lui donne un second nom. Les x
      s'écriraient dans le secret lui-même. La leçon `references` le montre en dessin.

  - cache: oui
    code: |
      def lire_pions(numero):
          """Quatre pions, ou None pour abandonner."""
          while True:
              print(f"Essai {numero} sur 10 : 4 chiffres de 1 à 6 ?")
              saisie = "".join(input().lower().split())
              if saisie == "abandon":
                  return None
              if len(saisie) != 4:
                  print("Il faut 4 pions.")
              elif any(c not in "123456" for c in saisie):
                  print("Les couleurs vont de 1 à 6.")
              else:
                  return [int(c) for c in saisie]

  - titre: À toi de jouer
    jeu: |
      secret = tirer(4, 6)
      plateau = [[0] * 4 for _ in range(10)]
      scores = []
      gagne = False
      while not gagne and len(scores) < 10:
          essai = lire_pions(len(scores) + 1)
          if essai is None:
              break
          placees, bonnes = noter(secret, essai)
          plateau[len(scores)] = essai
          scores.append([placees, bonnes])
          print(f"Bien placés : {placees}. Mal placés : {bonnes}.")
          gagne = placees == 4
      if gagne:
          print(f"Gagné à l'essai {len(scores)} !")
      else:
          print(f"Perdu : c'était {secret}.")
    vues:
      - pions: plateau
        scores: scores
    saisies:
      - demande: Essai {numero} sur 10
        pions: 4
        couleurs: 6
        boutons: [abandon]
    entrees: [1122, 3344, abandon]

  - titre: Des couleurs toutes différentes
    exercice: |
      Écris `tirer_distinctes(n, c)`. Elle renvoie une liste de `n` couleurs
      **différentes**, prises de 1 à `c`, sans favoriser aucune combinaison.

      S'il y a plus de pions que de couleurs, c'est impossible : elle renvoie `[]`.
    depart: |
      def tirer_distinctes(n, c):
          combinaison = []
          while len(combinaison) < n:
              couleur = randint(1, c)
              combinaison.append(couleur)
          return combinaison
    solution: |
      def tirer_distinctes(n, c):
          if n > c:
              return []
          combinaison = []
          while len(combinaison) < n:
              couleur = randint(1, c)
              if couleur not in combinaison:
                  combinaison.append(couleur)
          return combinaison
    essais:
      - sorted(tirer_distinctes(6, 6))
      - sorted(tirer_distinctes(9, 9))
      - len(tirer_distinctes(4, 6))
      - tirer_distinctes(5, 4)
    hasard:
      comparer: frequences
      fois: 3000
      essai: tirer_distinctes(2, 4)
    vues:
      - pions: [combinaison]
    aides:
      - Ne garder une couleur que si elle est nouvelle, avec `couleur not in combinaison`.
      - Avec 5 pions et 4 couleurs, la boucle finirait-elle ? Traiter ce cas avant elle.

  - titre: Une note plus courte
    exercice: |
      Voici une autre façon de noter. Pour chaque couleur, les deux rangées ont en
      commun le **plus petit** de leurs deux effectifs. Parmi tous ces pions communs,
      ceux qui ne sont pas bien placés sont mal placés.

      Complète `evaluer(secret, essai)`, **sans modifier** ses arguments. Les couleurs
      vont de 1 à 6, et `secret.count(c)` compte les pions de couleur `c`.
    depart: |
      def evaluer(secret, essai):
          placees = 0
          for i in range(len(secret)):
              if secret[i] == essai[i]:
                  placees += 1
          communs = 0
          # À compléter
          return placees, communs - placees
    solution: |
      def evaluer(secret, essai):
          placees = 0
          for i in range(len(secret)):
              if secret[i] == essai[i]:
                  placees += 1
          communs = 0
          for c in range(1, 7):
              communs += min(secret.count(c), essai.count(c))
          return placees, communs - placees
    essais:
      - evaluer([1, 2, 3, 4], [4, 3, 2, 1])
      - evaluer([1, 2, 3, 4], [1, 1, 1, 1])
      - evaluer([1, 1, 2, 2], [2, 2, 1, 1])
      - evaluer([1, 2, 2, 2], [2, 1, 1, 1])
      - evaluer([6, 6, 1, 2, 5], [5, 6, 6, 6, 5])
    hasard:
      fois: 100
      preparer: secret, essai = tirer(4, 6), tirer(4, 6)
      essai: evaluer(secret, essai)
    interdit: [noter]
    aides:
      - Parcourir les couleurs, et non les places. Jusqu'où va `range(1, 6)` ?
      - Pour chaque couleur `c`, ajouter `min(secret.count(c), essai.count(c))`.

  - titre: À retenir
    texte: |
      - Les indices d'une liste vont de **0** à `len(liste) - 1`, comme
        `range(len(liste))`.
      - `range(1, 7)` s'arrête à 6 ; `randint(1, 6)` peut donner 6.
      - `append` allonge une liste, et `list(t)` en fait une **copie**.
      - Une fonction peut renvoyer deux valeurs : `return placees, bonnes`.

      Dans la leçon `mastermind`, c'est l'ordinateur qui devine, en cinq essais au plus.
