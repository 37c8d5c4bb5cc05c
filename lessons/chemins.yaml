titre: Chemins et circuits
resume: Suivre des arêtes, revenir au départ, respecter le sens des flèches.
theme: Graphes
niveau: Terminale
duree: 45 min
objectif: Vérifier qu'une suite de sommets est un chemin ou un circuit, et trouver successeurs et prédécesseurs.
fichiers:
  fgraph: BIGCROIS.GRF
cellules:
  - titre: D'un sommet à l'autre
    texte: |
      Un ami te décrit son trajet : « 1, puis 3, puis 7, puis 8 ». Est-ce possible ?

      Un **chemin** est une suite de sommets où chacun est relié au suivant. Sa **longueur**
      est le nombre d'arêtes empruntées. Un **circuit** est un chemin qui revient à son
      point de départ.

      (Quand les arêtes n'ont pas de sens, on dit aussi **chaîne** et **cycle**.)

      Numérotons les arêtes dans l'ordre du fichier. `NumArete[x, y]` est le numéro de celle
      qui relie x et y, ou 0 s'il n'y en a pas.

  - code: {fichier: graphes.algo}
    cache: oui

  - code: |
      // Le trajet du cours, si le graphe a ces sommets ; sinon
      // une promenade le long de ses arêtes.
      fonction trajet(Voulu)
        T ← []
        pour chaque nom dans Voulu
          si Numero[nom] = 0 alors
            renvoyer promenade(Voulu[1] = Voulu[4])
          fin si
          ajouter(T, Numero[nom])
        fin pour
        renvoyer T
      fin fonction

      fonction promenade(fermée)
        T ← Aretes[1]
        répéter 2 fois
          L ← Succ[T[longueur(T)]]
          ajouter(T, L[longueur(L)])
        fin répéter
        si fermée alors T[4] ← T[1]
        renvoyer T
      fin fonction

      fonction en_clair(T)
        renvoyer joindre(nommer(T), "-")
      fin fonction

      // Les arêtes à dessiner en gras.
      fonction arêtes_suivies()
        L ← []
        pour chaque k dans Suivies
          ajouter(L, Aretes[k])
        fin pour
        renvoyer L
      fin fonction

      procédure numéroter_les_arêtes()
        pour k de 1 à NbAretes
          NumArete[Aretes[k, 1], Aretes[k, 2]] ← k
          NumArete[Aretes[k, 2], Aretes[k, 1]] ← k
        fin pour
      fin procédure

      Lignes ← lire_paires("fgraph")
      numéroter_dans_l_ordre(Lignes)
      relier(Lignes, faux)
      C ← matrice_du_graphe(faux)
      NumArete ← matrice_nulle(NbSommets, NbSommets)
      numéroter_les_arêtes()
      Suivies ← []
      Trajets ← []
      pour chaque T dans [[1, 3, 7, 8], [1, 3, 7, 1], [4, 5, 7, 9]]
        si non (trajet(T) dans Trajets) alors
          ajouter(Trajets, trajet(T))
        fin si
      fin pour
      T ← Trajets[1]
      présenter("arête")
    cache: oui

  - titre: La longueur
    question: Quelle est la longueur d'un chemin qui passe par 5 sommets, départ et arrivée compris ?
    reponse: 4
    explication: On compte les arêtes, pas les sommets. Il y en a une de moins, comme les intervalles entre des poteaux.

  - titre: Vérifier trois trajets
    algo: |
      fonction vérifier(T)
        globales Suivies
        Suivies ← []
        pour i de 1 à longueur(T) - 1
          k ← NumArete[T[i], T[i + 1]]
          si k = 0 alors
            renvoyer "impossible"
          fin si
          ajouter(Suivies, k)
        fin pour
        si T[1] = T[longueur(T)] alors
          renvoyer "circuit"
        fin si
        renvoyer "chemin"
      fin fonction

      pour chaque T dans Trajets
        nature ← vérifier(T)
        mécrire en_clair(T), " : ", nature
        si nature ≠ "impossible" alors
          mécrire " de longueur ", longueur(Suivies)
          mécrire ", arêtes ", joindre(Suivies, ", ")
        fin si
        écrire ""
      fin pour
    vues:
      - graphe: C
        noms: Noms
        positions: places_des_sommets()
        courant: T[i]
        aretes: arêtes_suivies()
    variables: [T, i, Suivies]
    arrets: [si k = 0, mécrire en_clair(T)]
    notes:
      - ligne: ajouter(Suivies, k)
        texte: L'arête n° {k} mène de {Noms[T[i]]} à {Noms[T[i + 1]]}.
      - ligne: renvoyer "impossible"
        texte: Aucune arête ne relie {Noms[T[i]]} et {Noms[T[i + 1]]}. Inutile de regarder la suite.
    questions:
      - avant: nature ← vérifier(T)
        passage: tous
        demande: "Le trajet {en_clair(T)} : tape chemin, circuit (s'il boucle) ou impossible."
        explication: Chaque sommet doit être relié au suivant. Si en plus on revient au départ, c'est un circuit.
    attendu:
      sortie: |
        1-3-7-8 : chemin de longueur 3, arêtes 2, 5, 10
        1-3-7-1 : circuit de longueur 3, arêtes 2, 5, 4
        4-5-7-9 : impossible

  - titre: Des sens uniques
    texte: |
      Relisons le même fichier autrement : la ligne `1 2` devient un **arc** 1 → 2, qu'on ne
      peut suivre que dans ce sens. Le graphe est **orienté**.

      Les **successeurs** de x sont les sommets où mènent ses arcs. Ses **prédécesseurs**
      sont ceux d'où vient un arc vers x.

      `C[x, y]` vaut 1 s'il y a un arc de x vers y. La matrice n'est plus symétrique :
      faut-il lire une ligne, ou une colonne ?

  - code: |
      x ← Trajets[1, 3]
      relier(Lignes, vrai)
      C ← matrice_du_graphe(vrai)
    cache: oui

  - titre: Successeurs et prédécesseurs
    algo: |
      Apres ← []
      Avant ← []
      pour y de 1 à NbSommets
        si C[x, y] = 1 alors
          ajouter(Apres, y)
        fin si
        si C[y, x] = 1 alors
          ajouter(Avant, y)
        fin si
      fin pour
      écrire "Successeurs de ", Noms[x], " : ", noms_de(Apres)
      écrire "Prédécesseurs : ", noms_de(Avant)
    vues:
      - graphe: C
        noms: Noms
        positions: places_des_sommets()
        courant: x
      - matrice: C
        noms: Noms
        ligne: x
        colonne: x
    variables: [y, Apres, Avant]
    arrets: ["ajouter(Apres, y)", "ajouter(Avant, y)"]
    notes:
      - ligne: ajouter(Apres, y)
        texte: L'arc {Noms[x]} → {Noms[y]} se lit sur la ligne de {Noms[x]}.
      - ligne: ajouter(Avant, y)
        texte: L'arc {Noms[y]} → {Noms[x]} se lit dans la colonne de {Noms[x]}.
    questions:
      - avant: pour y de 1
        demande: Quels sont les prédécesseurs du sommet {Noms[x]} ?
        reponse: Avant
        jusqua: fin
        noms: Noms
        ordre: libre
        explication: Ce sont les sommets dont une flèche arrive sur {Noms[x]}.
    attendu:
      sortie: |
        Successeurs de 7 : 8 10 12
        Prédécesseurs : 1 3 5

  - titre: Un circuit caché ?
    question: |
      Dans un graphe orienté, tous les arcs vont d'un numéro vers un numéro plus grand.
      Ce graphe peut-il contenir un circuit ?
    choix: [Oui, Non]
    reponse: Non
    explication: Le long d'un chemin, les numéros ne font qu'augmenter. On ne peut pas retrouver celui du départ.

  - titre: Est-ce un chemin ?
    exercice: |
      `est_chemin(M, T)` doit dire si la liste de sommets `T` est un chemin du graphe
      **orienté** de matrice `M`. Un sommet seul est un chemin, de longueur 0.

      Cette version se laisse tromper. Répare-la.
    depart: |
      fonction est_chemin(M, T)
        possible ← vrai
        pour i de 1 à longueur(T) - 1
          possible ← (M[T[i], T[i + 1]] = 1)
        fin pour
        renvoyer possible
      fin fonction
    solution: |
      fonction est_chemin(M, T)
        pour i de 1 à longueur(T) - 1
          si M[T[i], T[i + 1]] = 0 alors
            renvoyer faux
          fin si
        fin pour
        renvoyer vrai
      fin fonction
    essais:
      - est_chemin([[0, 1, 0], [0, 0, 1], [0, 0, 0]], [1, 2, 3])
      - est_chemin([[0, 1, 0], [0, 0, 1], [0, 0, 0]], [3, 1, 2])
      - est_chemin([[0, 1, 0], [0, 0, 1], [0, 0, 0]], [1, 2, 1])
      - est_chemin([[0, 1], [0, 0]], [2])
    hasard:
      fois: 100
      preparer: |
        M ← en_matrice(arcs_au_hasard(3, 8))
        T ← [alea(1, 3), alea(1, 3), alea(1, 3), alea(1, 3)]
      essai: est_chemin(M, T)
    arguments: modifiables
    aides:
      - À chaque tour, `possible` oublie ce qui précède. Seul le dernier arc compte.
      - Renvoyer faux dès qu'un arc manque, et vrai après la boucle.

  - titre: Est-ce un circuit ?
    exercice: |
      Écris `est_circuit(M, T)`. Un circuit est un chemin d'**au moins un arc**, qui finit là
      où il commence. Tu peux appeler `est_chemin`.
    depart: |
      fonction est_circuit(M, T)
        renvoyer est_chemin(M, T)
      fin fonction
    solution: |
      fonction est_circuit(M, T)
        n ← longueur(T)
        renvoyer n > 1 et T[1] = T[n] et est_chemin(M, T)
      fin fonction
    essais:
      - est_circuit([[0, 1, 0], [0, 0, 1], [1, 0, 0]], [1, 2, 3, 1])
      - est_circuit([[0, 1, 0], [0, 0, 1], [1, 0, 0]], [1, 2, 3])
      - est_circuit([[0, 1, 0], [0, 0, 1], [1, 0, 0]], [1, 3, 2, 1])
      - est_circuit([[0, 1, 0], [0, 0, 1], [1, 0, 0]], [2, 3, 1])
      - est_circuit([[0, 1, 0], [0, 0, 1], [1, 0, 0]], [3, 1, 2, 3])
      - est_circuit([[0, 1], [1, 0]], [2])
      - est_circuit([[1]], [1, 1])
    hasard:
      fois: 100
      preparer: |
        M ← en_matrice(arcs_au_hasard(3, 8))
        T ← [1, alea(2, 3), alea(2, 3), alea(1, 2)]
      essai: est_circuit(M, T)
    arguments: modifiables
    aides:
      - Le dernier sommet de T est T[longueur(T)].
      - Il y a trois conditions, à relier par « et ». L'une porte sur la longueur de T.

  - titre: À retenir
    texte: |
      - La **longueur** d'un chemin est son nombre d'arêtes.
      - Un **circuit** revient à son point de départ.
      - Une seule arête absente suffit à rejeter un trajet.
      - Dans la matrice d'un graphe orienté, les successeurs de x sont sur sa **ligne**, et
        ses prédécesseurs dans sa **colonne**.
