titre: Le plus court chemin
resume: L'algorithme de Dijkstra, puis l'itinéraire retrouvé à rebours.
theme: Graphes
niveau: Terminale
duree: 55 min
objectif: Dérouler l'algorithme de Dijkstra, et reconstruire un plus court chemin.
fichiers:
  fgraph: pondere.grf
cellules:
  - titre: Comme un GPS
    texte: |
      Chaque arête porte maintenant un **poids** : des kilomètres, des minutes, des euros.
      Le coût d'un chemin est la somme de ses poids.

      Comment trouver le chemin le moins coûteux, sans les essayer tous ? C'est la question
      que se posent un GPS, et les routeurs d'Internet avec le protocole OSPF.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      // Le sommet non fixé de plus petite distance, ou 0.
      fonction plus_proche()
        choisi ← 0
        mini ← infini
        pour x de 1 à NbSommets
          si non Fixe[x] et Dist[x] < mini alors
            choisi, mini ← x, Dist[x]
          fin si
        fin pour
        renvoyer choisi
      fin fonction

      // Pour l'exercice : à égalité, tout choix est juste.
      fonction est_un_plus_proche(choix, D, Fait)
        mini ← infini
        pour x de 1 à longueur(D)
          si non Fait[x] alors mini ← min(mini, D[x])
        fin pour
        si mini = infini alors renvoyer choix = 0
        renvoyer choix dans sommets_valant(D, mini) et non Fait[choix]
      fin fonction

      fonction poids_négatif()
        pour chaque lien dans Aretes
          si lien[3] < 0 alors renvoyer vrai
        fin pour
        renvoyer faux
      fin fonction

      procédure écrire_les_distances()
        écrire "Sommets : ", joindre(Noms, " ")
        écrire "Distances depuis ", Noms[Depart], " : ", joindre(Dist, " ")
      fin procédure

      // Les arêtes à dessiner en gras.
      fonction vers_les_pères()
        L ← []
        pour x de 1 à min(NbSommets, 100)
          si Pere[x] ≠ 0 alors ajouter(L, [Pere[x], x])
        fin pour
        renvoyer L
      fin fonction

      Lignes ← lire_triplets("fgraph")
      numéroter_dans_l_ordre(Lignes)
      relier(Lignes, faux)
      Poids ← matrice_du_graphe(faux)
      Voisins ← Succ
      Depart ← 1
      Arrivee ← NbSommets
      présenter("arête")
    cache: oui

  - titre: Trois routes
    question: |
      La route A-B fait 11 km, A-C fait 7 km, et C-B fait 1 km. Combien de kilomètres
      faut-il au minimum pour aller de A à B ?
    reponse: 8
    explication: Le détour par C bat la route directe. Un parcours en largeur, qui compte les arêtes, se tromperait.

  - titre: L'idée de Dijkstra
    texte: |
      `Dist[x]` est le coût du meilleur chemin **connu** du départ à x. Au début, il vaut 0
      pour le départ, et l'infini ailleurs. Puis on répète :

      1. parmi les sommets pas encore fixés, prendre le **plus proche**, x ;
      2. le **fixer** : sa distance ne changera plus ;
      3. pour chaque voisin y, regarder si passer par x fait mieux que `Dist[y]`.

      À chaque amélioration, `Pere[y]` retient d'où l'on vient. La fonction `plus_proche()`
      renvoie 0 quand il n'y a plus de sommet à fixer.

      Sur le dessin, chaque sommet porte sa distance, et les sommets fixés sont marqués.

  - titre: Dijkstra, pas à pas
    algo: |
      procédure fixer(x)
        Fixe[x] ← vrai
        pour chaque y dans Voisins[x]
          d ← Dist[x] + Poids[x, y]
          si d < Dist[y] alors
            Dist[y] ← d
            Pere[y] ← x
          fin si
        fin pour
      fin procédure

      Dist ← tableau(NbSommets, infini)
      Pere ← tableau(NbSommets, 0)
      Fixe ← tableau(NbSommets, faux)
      si poids_négatif() alors
        écrire "Un poids est négatif : Dijkstra ne convient pas."
      sinon
        Dist[Depart] ← 0
        x ← plus_proche()
        tant que x ≠ 0
          fixer(x)
          x ← plus_proche()   // le prochain à fixer
        fin tant que
        écrire_les_distances()
      fin si
    vues:
      - graphe: Poids
        noms: Noms
        positions: places_des_sommets()
        etiquettes: Dist
        courant: x
        marques: Fixe
        aretes: vers_les_pères()
    variables: [x, y, d]
    arrets: [tant que x ≠ 0]
    notes:
      - ligne: Fixe[x] ← vrai
        texte: La distance de {Noms[x]} est définitive. Elle vaut {Dist[x]}.
      - ligne: d ← Dist[x] + Poids
        texte: En passant par {Noms[x]}, aller en {Noms[y]} coûterait {d}.
      - ligne: Pere[y] ← x
        texte: Le meilleur chemin connu vers {Noms[y]} arrive maintenant de {Noms[x]}.
    questions:
      - avant: le prochain à fixer
        si: longueur(sommets_valant(Fixe, vrai)) dans [2, 3]
        passage: tous
        demande: Quel sommet va-t-on fixer ensuite ?
        noms: Noms
        explication: C'est le plus proche du départ parmi tous les sommets non fixés, voisin du précédent ou pas.
      - avant: d ← Dist[x] + Poids
        si: non Fixe[y] et Dist[y] < infini
        passage: 2
        demande: On examine l'arête de {Noms[x]} à {Noms[y]}, de poids {Poids[x, y]}. Que vaudra ensuite la distance de {Noms[y]} ?
        reponse: min(d, Dist[y])
        explication: On garde le plus petit, entre l'ancienne distance, {Dist[y]}, et {Dist[x]} + {Poids[x, y]}.
    attendu:
      Dist: "[0, 4, 8, 7, 11, 13, 19]"
      Pere: "[0, 1, 4, 1, 3, 5, 6]"

  - titre: Pourquoi est-ce définitif ?
    question: |
      On fixe le plus proche des sommets non fixés. Pourquoi aucun détour ne pourra-t-il
      améliorer sa distance plus tard ?
    choix:
      - Parce que tous les chemins ont déjà été essayés.
      - Parce qu'un détour passe par un sommet au moins aussi lointain.
      - Parce qu'un détour compte plus d'arêtes.
    reponse: Parce qu'un détour passe par un sommet au moins aussi lointain.
    explication: Et la suite du détour ne peut qu'ajouter du coût. C'est pourquoi aucun poids ne doit être **négatif**.

  - titre: Retrouver l'itinéraire
    algo: |
      Chemin ← []
      Route ← []
      si Dist[Arrivee] < infini alors
        x ← Arrivee
        tant que x ≠ Depart
          ajouter(Route, [Pere[x], x])
          x ← Pere[x]
        fin tant que
        Chemin ← [Depart]
        pour k de longueur(Route) à 1 pas -1
          ajouter(Chemin, Route[k, 2])
        fin pour
        écrire "Plus court chemin : ", noms_de(Chemin)
        écrire "Coût : ", Dist[Arrivee]
      sinon
        écrire "Aucun chemin trouvé vers ", Noms[Arrivee]
      fin si
    vues:
      - graphe: Poids
        noms: Noms
        positions: places_des_sommets()
        etiquettes: Pere
        courant: x
        aretes: Route
    variables: [x, Chemin]
    arrets: [tant que x ≠ Depart]
    notes:
      - ligne: x ← Arrivee
        texte: À côté de chaque sommet figure le numéro de son père.
      - ligne: Chemin ← [Depart]
        texte: Les arêtes ont été trouvées à l'envers. On les relit de la dernière à la première.
    questions:
      - avant: tant que x ≠ Depart
        demande: Par quels sommets passe le chemin de {Noms[Depart]} à {Noms[Arrivee]} ? Donne-les tous, dans l'ordre.
        reponse: Chemin
        jusqua: fin
        noms: Noms
        explication: On remonte de père en père depuis l'arrivée, puis on lit dans l'autre sens.
    attendu:
      sortie: |
        Plus court chemin : 1 4 3 5 6 7
        Coût : 19

  - titre: Choisir le prochain sommet
    exercice: |
      Répare `choisir(D, Fait)`. Elle doit renvoyer un sommet x de plus petite distance `D[x]`,
      parmi ceux pour lesquels `Fait[x]` est faux.

      S'il n'y en a pas, ou s'ils sont tous à l'infini, elle renvoie 0.
    depart: |
      fonction choisir(D, Fait)
        choisi ← 1
        pour x de 2 à longueur(D)
          si D[x] < D[choisi] alors
            choisi ← x
          fin si
        fin pour
        renvoyer choisi
      fin fonction
    solution: |
      fonction choisir(D, Fait)
        choisi ← 0
        mini ← infini
        pour x de 1 à longueur(D)
          si non Fait[x] et D[x] < mini alors
            choisi ← x
            mini ← D[x]
          fin si
        fin pour
        renvoyer choisi
      fin fonction
    essais:
      - preparer: D, Fait ← [0, 9, 4, 7], [vrai, faux, vrai, faux]
        essai: choisir(D, Fait)
      - preparer: D, Fait ← [0, infini], [faux, faux]
        essai: choisir(D, Fait)
      - preparer: D, Fait ← [0, 3], [vrai, vrai]
        essai: choisir(D, Fait)
      - preparer: D, Fait ← [0, infini], [vrai, faux]
        essai: choisir(D, Fait)
      - preparer: D, Fait ← [0, 50000, 50000], [vrai, faux, faux]
        essai: choisir(D, Fait)
    hasard:
      fois: 100
      preparer: |
        D ← [alea(1, 6), alea(1, 6), alea(1, 6), infini]
        Fait ← [alea() < 0.5, alea() < 0.5, alea() < 0.5, faux]
      essai: choisir(D, Fait)
    verifie: est_un_plus_proche(resultat, D, Fait)
    arguments: modifiables
    aides:
      - Partir de `choisi ← 0` et de `mini ← infini`.
      - Retenir x quand `Fait[x]` est faux et que `D[x] < mini`. Mettre alors `mini` à jour.

  - titre: Un Dijkstra trop pressé
    exercice: |
      `dijkstra(M, s)` doit renvoyer les distances depuis s. `M[x, y]` est le poids de l'arête,
      ou 0 s'il n'y en a pas. Cette version rate les détours. Répare-la.
    depart: |
      fonction dijkstra(M, s)
        D ← tableau(longueur(M), infini)
        Fait ← tableau(longueur(M), faux)
        D[s] ← 0
        x ← s
        tant que x ≠ 0
          Fait[x] ← vrai
          pour y de 1 à longueur(M)
            si M[x, y] > 0 et D[y] = infini alors
              D[y] ← D[x] + M[x, y]
            fin si
          fin pour
          x ← choisir(D, Fait)
        fin tant que
        renvoyer D
      fin fonction
    solution: |
      fonction dijkstra(M, s)
        D ← tableau(longueur(M), infini)
        Fait ← tableau(longueur(M), faux)
        D[s] ← 0
        x ← s
        tant que x ≠ 0
          Fait[x] ← vrai
          pour y de 1 à longueur(M)
            si M[x, y] > 0 et D[x] + M[x, y] < D[y] alors
              D[y] ← D[x] + M[x, y]
            fin si
          fin pour
          x ← choisir(D, Fait)
        fin tant que
        renvoyer D
      fin fonction
    essais:
      - dijkstra([[0, 11, 7], [11, 0, 1], [7, 1, 0]], 1)
      - dijkstra([[0, 2, 3], [2, 0, 9], [3, 9, 0]], 1)
      - dijkstra([[0, 5, 0], [5, 0, 0], [0, 0, 0]], 2)
      - preparer: |
          // Une longue route en zigzag, moins chère que tout raccourci.
          Route ← [1, 16, 3, 14, 5, 12, 7, 10, 9, 8, 11, 6, 13, 4, 15, 2]
          M ← matrice(16, 16, 0)
          pour k de 2 à 16
            M[1, Route[k]] ← 50 ; M[Route[k], 1] ← 50
            M[Route[k - 1], Route[k]] ← 2 ; M[Route[k], Route[k - 1]] ← 2
          fin pour
        essai: dijkstra(M, 1)
    hasard:
      fois: 100
      preparer: |
        M ← matrice(5, 5, 0)
        répéter 8 fois
          b ← alea(1, 4)
          a ← alea(1, 5 - b)
          M[a, a + b] ← alea(1, 9)
          M[a + b, a] ← M[a, a + b]
        fin répéter
        s ← alea(1, 5)
      essai: dijkstra(M, s)
    arguments: modifiables
    aides:
      - Ici, une distance n'est écrite qu'une fois, à la découverte du sommet.
      - Remplacer D[y] chaque fois que le passage par x coûte moins cher.

  - titre: À retenir
    texte: |
      - Dijkstra fixe les sommets **du plus proche au plus lointain**.
      - Chaque sommet fixé peut améliorer la distance de ses voisins.
      - Le tableau des **pères** donne le chemin, à lire depuis l'arrivée.
      - Aucun poids ne doit être négatif.

      Pour un autre graphe, écris sur chaque ligne deux sommets et un poids, puis,
      dans un terminal, lance `pasapas plus-court-chemin --fichier mon-graphe.txt`.
