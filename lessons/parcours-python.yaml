titre: Parcourir un graphe en Python
resume: Un dictionnaire de voisins, visité en profondeur puis en largeur.
theme: En Python
niveau: Terminale
duree: 55 min
objectif: Représenter un graphe par un dictionnaire, et programmer ses deux parcours.
langage: python
cellules:
  - titre: Un graphe dans un dictionnaire
    texte: |
      Tu explores un labyrinthe : des salles, les **sommets**, reliées par des
      couloirs, les **arêtes**. Comment tout visiter sans tourner en rond ?

      En Python, on range un graphe dans un **dictionnaire**. Chaque sommet est une
      clé, et sa valeur est la liste de ses voisins :

      ```
      voisins = {"A": ["B", "C", "F", "G"], "B": ["A"], ...}
      ```

      Il faut aussi une craie. Le compteur `cv` compte les visites, et `numord[x]`
      reçoit le rang du sommet x. Un sommet numéroté n'est jamais revisité.

  - cache: oui
    code: |
      from random import randint

      voisins = {
          "A": ["B", "C", "F", "G"],
          "B": ["A"],
          "C": ["A", "G"],
          "D": ["E", "F"],
          "E": ["D", "F", "G"],
          "F": ["A", "D", "E"],
          "G": ["A", "C", "E", "H", "J", "L"],
          "H": ["G", "I"],
          "I": ["H"],
          "J": ["G", "K", "L", "M"],
          "K": ["J"],
          "L": ["G", "J", "M"],
          "M": ["J", "L"],
      }

      def graphe_au_hasard(n):
          noms = "ABCDEFGH"[:n]
          g = {x: [] for x in noms}
          for i in range(n):
              for j in range(i):
                  if randint(1, 3) == 1:
                      g[noms[i]].append(noms[j])
                      g[noms[j]].append(noms[i])
          return g

  - titre: Compter les arêtes
    question: |
      Dans notre labyrinthe, les couloirs se prennent dans les deux sens. Mises bout à
      bout, les listes de `voisins` contiennent {sum(len(v) for v in voisins.values())} noms.
      Combien y a-t-il d'arêtes ?
    reponse: 17
    explication: L'arête entre A et B figure deux fois, dans la liste de A et dans celle de B.

  - titre: En profondeur
    algo: |
      def visiter(x):
          global cv
          cv += 1
          numord[x] = cv
          for y in voisins[x]:
              if numord[y] == 0:
                  visiter(y)

      numord = {s: 0 for s in voisins}
      cv = 0
      for s in voisins:
          if numord[s] == 0:
              visiter(s)
      print("En profondeur :", *sorted(numord, key=numord.get))
    vues:
      - graphe: voisins
        etiquettes: numord
        courant: x
        voisin: y
        legende:
          x: sommet visité
          y: voisin examiné
          numord: rang de visite
    variables: [cv, x, y]
    arrets:
      - numord[x] = cv
    notes:
      - ligne: "numord = {s: 0"
        texte: Le rang 0 veut dire « pas encore visité ». [[continuer]] va de visite en visite.
      - ligne: numord[x] = cv
        texte: Le sommet {x} reçoit le rang {cv}.
      - ligne: visiter(y)
        texte: On s'enfonce vers {y}. Les autres voisins de {x} attendront le retour.
    questions:
      - avant: numord[x] = cv
        si: cv in (2, 3, 7)
        passage: tous
        demande: Le sommet {x} va recevoir le rang {cv}. Lequel sera visité juste après ?
        reponse: x
        jusqua: cv += 1
        explication: On prend le premier voisin non visité. S'il n'y en a pas, on recule jusqu'à un sommet qui en a un.
    attendu:
      sortie: "En profondeur : A B C G E D F H I J K L M"
      cv: 13

  - titre: Pourquoi repartir ?
    question: |
      La boucle principale essaie `visiter(s)` à partir de **chaque** sommet non visité.
      Quand le seul appel `visiter("A")` ne suffirait-il pas ?
    choix:
      - Quand le graphe contient un cycle.
      - Quand A n'a qu'un voisin.
      - Quand le graphe est en plusieurs morceaux.
    reponse: Quand le graphe est en plusieurs morceaux.
    explication: Un appel visite tout ce qu'on peut atteindre depuis son point de départ, et rien d'autre.

  - titre: De proche en proche
    texte: |
      Le parcours **en largeur** visite d'abord tous les voisins du départ, puis les
      voisins de ces voisins, comme une onde qui s'élargit.

      Les sommets découverts patientent dans une **file**, une `deque` : `append` y
      fait entrer, et `popleft` fait sortir le plus ancien. Un sommet a trois états :

      - `numord[x] == -1` : pas encore découvert ;
      - `numord[x] == 0` : dans la file ;
      - `numord[x] > 0` : visité, avec ce rang.

  - cache: oui
    code: |
      numord = {s: -1 for s in voisins}
      cv = 0

  - titre: En largeur
    algo: |
      from collections import deque

      def explorer(depart):
          global cv
          attente = deque([depart])
          numord[depart] = 0
          while attente:
              x = attente.popleft()
              cv += 1
              numord[x] = cv
              for y in voisins[x]:
                  if numord[y] == -1:
                      attente.append(y)
                      numord[y] = 0

      numord = {s: -1 for s in voisins}
      cv = 0
      for s in voisins:
          if numord[s] == -1:
              explorer(s)
      print("En largeur :", *sorted(numord, key=numord.get))
    vues:
      - graphe: voisins
        etiquettes: numord
        courant: x
        marques: attente
        legende:
          x: sommet visité
          numord: rang de visite
          attente: dans la file
      - file: attente
    variables: [cv, x, y]
    arrets:
      - numord[x] = cv
    notes:
      - ligne: x = attente.popleft()
        texte: Le sommet {x} attendait depuis le plus longtemps. C'est son tour.
      - ligne: attente.append(y)
        texte: On découvre {y}, qui prend place au bout de la file.
      - ligne: numord[y] = 0
        texte: Ainsi marqué, {y} n'entrera pas une seconde fois dans la file.
    questions:
      - avant: numord[x] = cv
        si: cv in (1, 4)
        passage: tous
        demande: Une fois les voisins de {x} examinés, que contiendra la file, dans l'ordre ?
        reponse: list(attente)
        jusqua: while attente
        explication: Les voisins encore à -1 se placent derrière les sommets qui attendaient déjà.
    attendu:
      sortie: "En largeur : A B C F G D E H J L I K M"
      cv: 13

  - titre: Un parcours qui tourne en rond
    exercice: |
      `marquer(g, x, vus)` doit ajouter à l'ensemble `vus` tous les sommets qu'on peut
      atteindre depuis `x`, lui compris. `g[x]` est la liste des voisins de `x`.

      Cette version ne s'arrête pas. Répare-la.
    depart: |
      def marquer(g, x, vus):
          for y in g[x]:
              if y not in vus:
                  marquer(g, y, vus)
          vus.add(x)
    solution: |
      def marquer(g, x, vus):
          vus.add(x)
          for y in g[x]:
              if y not in vus:
                  marquer(g, y, vus)
    essais:
      - preparer: |
          g = {"A": ["B"], "B": ["A", "C"], "C": ["B"], "D": []}
          vus = set()
        essai: marquer(g, "A", vus)
      - preparer: |
          g = {"A": ["B"], "B": ["A"], "C": []}
          vus = set()
        essai: marquer(g, "C", vus)
    hasard:
      fois: 50
      preparer: g, vus = graphe_au_hasard(6), set()
      essai: marquer(g, "B", vus)
    vues:
      - graphe: g
        courant: x
        marques: vus
    aides:
      - Suivre le premier essai pas à pas. Entre quels sommets fait-on des allers-retours ?
      - Marquer un sommet dès qu'on y entre, avant de regarder ses voisins.

  - titre: Les distances
    exercice: |
      Écris `distances(g, depart)`. Elle renvoie un dictionnaire `d`, où `d[x]` est le
      plus petit nombre d'arêtes pour aller de `depart` à `x`. Un sommet hors
      d'atteinte n'y figure pas.
    depart: |
      def distances(g, depart):
          d = {depart: 0}
          attente = deque([depart])
          # À compléter : vider la file
          return d
    solution: |
      def distances(g, depart):
          d = {depart: 0}
          attente = deque([depart])
          while attente:
              x = attente.popleft()
              for y in g[x]:
                  if y not in d:
                      d[y] = d[x] + 1
                      attente.append(y)
          return d
    essais:
      - preparer: |
          g = {"A": ["B"], "B": ["A", "C"], "C": ["B"], "D": []}
        essai: distances(g, "A")
      - preparer: |
          g = {"A": ["B", "E"], "B": ["A", "C"], "C": ["B", "D"],
               "D": ["C", "E"], "E": ["A", "D"]}
        essai: distances(g, "A")
      - distances(voisins, "D")
    hasard:
      fois: 100
      preparer: g = graphe_au_hasard(7)
      essai: distances(g, "C")
    arguments: modifiables
    vues:
      - graphe: g
        etiquettes: d
        courant: x
    aides:
      - Quel parcours visite les sommets du plus proche au plus lointain ? Reprendre sa boucle.
      - Un sommet `y` reste à découvrir tant que `y not in d`.
      - Quand `x` découvre `y`, `y` est à une arête de plus que `x`.

  - titre: À retenir
    texte: |
      - Un **dictionnaire de listes** donne aussitôt les voisins d'un sommet.
      - Un parcours **marque** les sommets, pour ne visiter chacun qu'une fois.
      - **En profondeur**, on repart du dernier sommet découvert : la pile des appels
        récursifs s'en souvient.
      - **En largeur**, on repart du plus ancien : c'est une file. Les sommets sont
        visités par distance croissante.
