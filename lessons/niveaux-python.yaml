titre: Niveaux et nombres de Grundy en Python
resume: Ranger un graphe par niveaux avec Demoucron, puis trouver ses positions perdantes.
theme: En Python
niveau: Terminale
duree: 55 min
objectif: Calculer les niveaux d'un graphe sur sa matrice, puis ses nombres de Grundy, du dernier niveau au premier.
langage: python
fichiers:
  arcs.txt: Grundys.Arc
cellules:
  - titre: Par quoi commencer ?
    texte: |
      Sur un chantier, certaines tâches doivent en attendre d'autres. Un **arc** x → y
      signifie « x passe avant y ».

      On veut ranger les tâches par **niveaux** : au niveau 0, celles qui n'attendent
      rien ; au niveau 1, celles qui n'attendent que le niveau 0 ; et ainsi de suite.

      Le graphe est donné par une **liste de listes** : `connec[x][y]` vaut 1 s'il y a
      un arc de x vers y, et 0 sinon. Ses `n` sommets sont numérotés à partir de 0, et
      `noms[x]` est le nom du sommet x.

  - cache: oui
    code: |
      from random import randint, shuffle

      with open("arcs.txt", encoding="utf-8") as fichier:
          arcs = [ligne.split()[:2] for ligne in fichier if ligne.strip()]
      noms = list(dict.fromkeys(nom for arc in arcs for nom in arc))
      n = len(noms)
      connec = [[0] * n for _ in range(n)]
      for origine, bout in arcs:
          connec[noms.index(origine)][noms.index(bout)] = 1

      def nommer(sommets):
          return sorted(noms[s] for s in sommets)

      def sans_circuit(taille):
          ordre = list("ABCDEFGH"[:taille])
          shuffle(ordre)
          return {s: [t for t in ordre[ordre.index(s) + 1:] if randint(0, 1)]
                  for s in sorted(ordre)}
    attendu:
      n: 14
      len(arcs): 24

  - titre: Lire une colonne
    question: On additionne tous les nombres de la **colonne** y de `connec`. Qu'obtient-on ?
    choix:
      - le nombre de tâches que y attend
      - le nombre de tâches qui attendent y
      - le niveau de y
    reponse: le nombre de tâches que y attend
    explication: |
      La colonne y a un 1 pour chaque arc qui arrive en y. Un total nul désigne donc une
      tâche prête. L'idée de Demoucron : classer ces tâches, puis **soustraire leurs
      lignes** des totaux, et recommencer.

  - titre: La méthode de Demoucron
    algo: |
      ligne_t = [sum(colonne) for colonne in zip(*connec)]
      couches = []
      while 0 in ligne_t:
          couche = [x for x in range(n)
                    if ligne_t[x] == 0]
          totc = [sum(connec[x][y] for x in couche)
                  for y in range(n)]
          ligne_t = [ligne_t[y] - totc[y]
                     for y in range(n)]
          for x in couche:
              ligne_t[x] = -1
          print("Niveau", len(couches), ":", *nommer(couche))
          couches.append(couche)
      if max(ligne_t) > 0:
          print("Le graphe contient un circuit.")
    vues:
      - matrice: connec
        noms: noms
        lignes: couche
        totaux: [totc, ligne_t]
        sommets: [couche]
        legende:
          totc: à soustraire
          ligne_t: totaux
    variables: [couche, len(couches)]
    arrets:
      - ligne_t = [ligne_t[y]
    notes:
      - ligne: zip(*connec)
        texte: Voici le total de chaque colonne. [[continuer]] avance d'un niveau.
      - ligne: couche = [x for x
        texte: "Ces sommets n'attendent plus rien : {' '.join(nommer(couche))}."
      - ligne: totc = [sum
        texte: On additionne leurs lignes, colonne par colonne.
      - ligne: ligne_t = [ligne_t[y]
        texte: Leurs arcs ne comptent plus. De nouveaux totaux tombent à 0.
      - ligne: ligne_t[x] = -1
        texte: Le sommet {noms[x]} est classé. Avec -1, il ne sera pas repris.
    questions:
      - avant: ligne_t = [ligne_t[y]
        si: len(couches) in (0, 2)
        passage: tous
        demande: On va faire la soustraction. Quels sommets formeront le niveau {len(couches) + 1} ?
        reponse: nommer(couche)
        jusqua: totc = [sum
        ordre: libre
        explication: Ce sont ceux dont la soustraction fait tomber le total à 0.
    attendu:
      sortie: |
        Niveau 0 : E H
        Niveau 1 : B I J
        Niveau 2 : A G N
        Niveau 3 : F
        Niveau 4 : D K L M
        Niveau 5 : C

  - titre: Un jeton sur le graphe
    texte: |
      Le même graphe devient un jeu. Deux joueurs déplacent un jeton à tour de rôle, en
      suivant un arc. **Celui qui ne peut plus jouer a perdu.**

      Pour savoir qui va gagner, on écrit sur chaque sommet son **nombre de Grundy** :
      le plus petit entier naturel qu'aucun de ses successeurs ne porte. Ce « plus petit
      absent » s'appelle le **mex** : celui de {0, 1, 3} est 2.

  - titre: Écrire le mex
    exercice: |
      Écris `mex(nombres)`, qui renvoie le plus petit entier naturel absent de la liste.
      Elle peut être vide, en désordre, ou contenir des doublons.
    depart: |
      def mex(nombres):
          m = 0
          # À compléter
          return m
    solution: |
      def mex(nombres):
          m = 0
          while m in nombres:
              m += 1
          return m
    essais:
      - mex([0, 1, 3])
      - mex([1, 2, 4, 5, 6, 7])
      - mex([])
      - mex([0, 0, 1, 1])
      - mex([7, 6, 5, 4, 3, 2, 1, 0, 8, 9, 10])
    hasard:
      fois: 100
      preparer: nombres = [randint(0, 3) for _ in range(4)]
      essai: mex(nombres)
    arguments: modifiables
    aides:
      - Essayer 0, puis 1, puis 2… jusqu'à trouver un absent.
      - Augmenter `m` de 1 tant que `m in nombres`.

  - cache: oui
    code: |
      succ = {noms[x]: nommer(y for y in range(n) if connec[x][y])
              for x in range(n)}
      niveaux = [nommer(couche) for couche in couches]
      niveau = {s: k for k in range(len(niveaux)) for s in niveaux[k]}
      del x

  - titre: Du dernier niveau au premier
    algo: |
      # succ["H"] est la liste des successeurs de H.
      grundy = {}
      for sommets in reversed(niveaux):
          for x in sommets:
              pris = [grundy[y] for y in succ[x]]
              grundy[x] = mex(pris)
      print(*(f"{s}={grundy[s]}" for s in sorted(grundy)))
      zeros = [s for s in sorted(grundy) if grundy[s] == 0]
      print("Les zéros :", *zeros)
    vues:
      - graphe: succ
        niveaux: niveau
        etiquettes: grundy
        courant: x
        marques: succ[x]
        legende:
          x: sommet traité
          succ[x]: ses successeurs
          grundy: nombre de Grundy
    variables: [x, pris]
    arrets:
      - pris = [grundy[y]
    notes:
      - ligne: grundy = {}
        texte: On part du dernier niveau, dont les sommets n'ont aucun successeur. [[continuer]] va de sommet en sommet.
      - ligne: grundy[x] = mex(pris)
        texte: Le sommet {x} reçoit le mex de {pris}, soit {grundy[x]}.
    questions:
      - avant: pris = [grundy[y]
        si: x in ("F", "G", "H")
        passage: tous
        demande: "Successeurs de {x} : {' '.join(succ[x])}. Quel sera son nombre de Grundy ?"
        reponse: grundy[x]
        jusqua: for x in sommets
        explication: C'est le mex de {pris}, la liste des nombres de ses successeurs.
    attendu:
      sortie: |
        A=2 B=0 C=0 D=1 E=2 F=2 G=0 H=3 I=1 J=1 K=1 L=0 M=1 N=0
        Les zéros : B C G L N

  - titre: Qui gagne ?
    question: |
      Le jeton est sur un sommet de nombre **0**, et c'est à toi de jouer. Ton adversaire
      ne fait jamais d'erreur. Que va-t-il se passer ?
    choix:
      - Je gagne, si je joue bien.
      - Je perds, quoi que je fasse.
      - Cela dépend du graphe.
    reponse: Je perds, quoi que je fasse.
    explication: |
      Aucun successeur d'un 0 ne porte 0. Mais tout autre sommet a un successeur à 0 : ton
      adversaire t'y ramène à chaque coup, jusqu'à ce que tu sois bloqué.

  - titre: Sans passer par les niveaux
    exercice: |
      `g[x]` est la liste des successeurs de `x`, dans un graphe sans circuit. Écris la
      fonction **récursive** `gagnante(g, x)` : celui qui doit jouer depuis `x` peut-il
      gagner à coup sûr ? Elle renvoie `True` ou `False`.
    depart: |
      def gagnante(g, x):
          # À compléter
          return len(g[x]) > 0
    solution: |
      def gagnante(g, x):
          for y in g[x]:
              if not gagnante(g, y):
                  return True
          return False
    essais:
      - gagnante(succ, "C")
      - gagnante(succ, "M")
      - gagnante(succ, "B")
      - gagnante(succ, "H")
      - gagnante(succ, "G")
    hasard:
      fois: 100
      preparer: g = sans_circuit(6)
      essai: gagnante(g, "A")
    vues:
      - graphe: g
        courant: x
    aides:
      - Après mon coup, c'est à l'adversaire de jouer. Où ai-je envie de le laisser ?
      - Il suffit d'un successeur `y` pour lequel `gagnante(g, y)` est faux.
      - S'il n'y en a aucun, renvoyer `False` après la boucle.

  - titre: À retenir
    texte: |
      - Le total d'une **colonne** compte les arcs qui arrivent à un sommet.
      - Demoucron classe les sommets de total nul, soustrait leurs lignes, et
        recommence. S'il reste des sommets mais plus de 0, il y a un **circuit**.
      - Le nombre de Grundy d'un sommet est le **mex** de ceux de ses successeurs.
        Celui qui doit jouer depuis un 0 perd.
      - Une **liste en compréhension** dit en une ligne ce qu'on veut garder ou
        calculer : `[grundy[y] for y in succ[x]]`.
